import type { Section } from "@teachline/domain/documents";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Outputs } from "@/api/trpc";
import { Button } from "@/ui/button";
import { Select } from "@/ui/field";
import type { DocumentHeading } from "../use-document";

export type Part = Outputs["document"]["entities"]["part"];

const MAX_CHAPTER_OPTIONS = 500;

type ChapterSelectProps = { sections: Section[]; at: number; onGo: (position: number) => void };

export function ChapterSelect({ sections, at, onGo }: ChapterSelectProps): ReactNode {
  const t = useTranslations("documents.reader");
  const [picked, setPicked] = useState(-1);
  if (sections.length < 2) return null;
  const depth =
    [4, 3, 2].find((most) => sections.filter(({ level }) => level <= most).length <= MAX_CHAPTER_OPTIONS) ?? 1;
  const chapters = sections.filter(({ level }) => level <= depth);
  // A chapter and its first section start at the same sentence.
  const current = chapters[picked]?.passage === at ? picked : chapters.findLastIndex(({ passage }) => passage <= at);
  return (
    <Select
      aria-label={t("chapter")}
      data-testid="chapter"
      className="max-w-md grow basis-56 print:hidden"
      value={current}
      onChange={({ target }) => {
        setPicked(Number(target.value));
        onGo(chapters[Number(target.value)]?.passage ?? 0);
      }}
    >
      {chapters[0]?.passage !== 0 && <option value={-1}>{t("beginning")}</option>}
      {chapters.map(({ title, level }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: headings repeat, and never move.
        <option key={index} value={index}>
          {"\u2003".repeat(level - 1) + title}
        </option>
      ))}
    </Select>
  );
}

type PartButtonsProps = { document: DocumentHeading; part: Part; onGo: (position: number) => void };

export function PartButtons({
  document: { partCount },
  part: { part, previous, passages },
  onGo,
}: PartButtonsProps): ReactNode {
  const t = useTranslations("documents.reader");
  if (partCount === 1) return null;
  return (
    <div className="ml-auto flex items-center gap-2">
      <span className="text-muted tabular-nums">{t("part", { part: part + 1, count: partCount })}</span>
      <Button
        size="icon"
        className="print:hidden"
        aria-label={t("previous")}
        data-testid="previous-part"
        disabled={previous === null}
        onClick={() => onGo(previous ?? 0)}
      >
        <ChevronLeft />
      </Button>
      <Button
        size="icon"
        className="print:hidden"
        aria-label={t("next")}
        data-testid="next-part"
        disabled={part + 1 >= partCount}
        onClick={() => onGo((passages.at(-1)?.position ?? 0) + 1)}
      >
        <ChevronRight />
      </Button>
    </div>
  );
}
