import { keepPreviousData, useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { type Inputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Select } from "@/ui/field";
import { ErrorNotice } from "@/ui/notice";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { readerLink } from "../links";
import { IndicatorOptions, LabelName, placeText, useLabelName } from "./labels";
import { type Material, type Sentence, useLabelSentence, type Verdict } from "./use-indicators";
import { heaviestWords, WeightedText } from "./weighted-text";

export type SentenceFilter = Omit<Inputs["documentIndicators"]["sentences"], "documentId" | "page" | "pageSize">;

const PAGE_SIZE = 20;
const TONES = { reviewed: "positive", sure: "neutral", uncertain: "warning", unread: "neutral" } as const;

export function SentenceList({ document, filter }: { document: Material; filter: SentenceFilter }): ReactNode {
  const t = useTranslations("indicators.sentences");
  const [page, setPage] = useState(1);
  const top = useRef<HTMLDivElement>(null);
  const input = { ...filter, documentId: document.id, page, pageSize: PAGE_SIZE };
  const query = useQuery(
    useTRPC().documentIndicators.sentences.queryOptions(input, { placeholderData: keepPreviousData }),
  );

  function turnTo(next: number): void {
    setPage(next);
    top.current?.scrollIntoView({ block: "nearest" });
  }

  return (
    <QueryView query={query} isEmpty={({ total }) => total === 0} empty={<EmptyState title={t("empty")} />}>
      {({ sentences, total }) => (
        <>
          <div ref={top} />
          <ul data-testid="indicator-sentences">
            {sentences.map((sentence) => (
              <SentenceItem key={sentence.position} document={document} sentence={sentence} />
            ))}
          </ul>
          <Pagination page={page} pageSize={PAGE_SIZE} total={total} onChange={turnTo} list={t("list")} />
        </>
      )}
    </QueryView>
  );
}

function SentenceItem({ document, sentence }: { document: Material; sentence: Sentence }): ReactNode {
  const t = useTranslations("indicators");
  const format = useFormat();
  const nameOf = useLabelName();
  const { position, place, label, standing, model } = sentence;
  const list = (items: string[]): string => items.join(t("sentences.comma"));
  const said = [model, ...model.runnersUp].map((said) => `${nameOf(said.label)} ${format.percent(said.confidence)}`);
  return (
    <li className="flex flex-col gap-1.5 border-t py-3">
      <p className="wrap-anywhere text-base">
        <WeightedText sentence={sentence} />
      </p>
      <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
        {standing !== "unread" && <LabelName label={label} />}
        <Badge tone={TONES[standing]}>
          {format.facts(
            t(`standings.${standing}`),
            (standing === "sure" || standing === "uncertain") && format.percent(model.confidence),
          )}
        </Badge>
        <Link href={readerLink(document.id, position)} className="link wrap-anywhere text-xs">
          {placeText(place) || t("sentences.inText")}
        </Link>
      </p>
      <p className="wrap-anywhere text-muted text-xs">
        {model.skipped
          ? t(`skipped.${model.skipped}`)
          : format.facts(
              standing === "reviewed"
                ? t("sentences.modelSaid", { labels: list(said) })
                : t("sentences.runnersUp", { labels: list(said.slice(1)) }),
              model.words.length > 0 && t("sentences.words", { words: list(heaviestWords(sentence)) }),
            )}
      </p>
      {document.mayCorrect && <Corrections documentId={document.id} sentence={sentence} />}
    </li>
  );
}

function Corrections({ documentId, sentence }: { documentId: number; sentence: Sentence }): ReactNode {
  const t = useTranslations("indicators");
  const save = useLabelSentence(documentId);
  const [chosen, setChosen] = useState<Verdict>();
  const { position, label, standing } = sentence;
  const current = label ?? "none";
  // A closed select changes with every arrow key, so choosing only prepares the button.
  const isChanged = chosen !== undefined && chosen !== current;
  const action = isChanged ? "save" : standing === "reviewed" ? "withdraw" : "confirm";
  const verdict = action === "withdraw" ? "model" : (chosen ?? current);
  return (
    <>
      <div className="flex gap-2">
        <Select
          aria-label={t("sentences.label")}
          className="w-72"
          data-testid="sentence-label"
          value={chosen ?? current}
          onChange={(event) => setChosen(event.target.value as Verdict)}
        >
          <option value="none">{t("none")}</option>
          <IndicatorOptions />
        </Select>
        <Button
          size="small"
          variant={isChanged ? "primary" : "secondary"}
          data-testid={`sentence-${action}`}
          onClick={() =>
            save.mutate(
              { documentId, position, label: verdict },
              { onSuccess: () => action === "withdraw" && setChosen(undefined) },
            )
          }
        >
          {t(`sentences.${action}`)}
        </Button>
      </div>
      <ErrorNotice error={save.error} />
    </>
  );
}
