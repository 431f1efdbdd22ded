import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ENTITY_TYPES } from "@teachline/domain/entities";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Card } from "@/ui/card";
import { QueryView } from "@/ui/query-view";
import { useProfile } from "../entities/use-profile";
import { type DocumentHeading, useSections } from "../use-document";
import { CorrectableText } from "./correctable-text";
import { Legend } from "./legend";
import { ChapterSelect, PartButtons } from "./part-navigation";

export function Reader({ document }: { document: DocumentHeading }): ReactNode {
  const [filters, setFilters] = useUrlFilters({ at: "", marked: "", types: "" });
  const at = Math.min(Math.max(0, Number.parseInt(filters.at, 10) || 0), document.passageCount - 1);
  const types = ENTITY_TYPES.filter((type) => filters.types.split(",").includes(type));
  const sections = useSections(document.id);
  // Asked for with the text, so that the legend does not push it down later.
  useProfile(document.id);
  const query = useQuery(
    useTRPC().document.entities.part.queryOptions(
      { documentId: document.id, position: at },
      { placeholderData: keepPreviousData },
    ),
  );
  const go = (position: number): void => setFilters({ at: String(position), marked: "" });
  return (
    <Card>
      <QueryView query={query}>
        {(part) => (
          <>
            <div className="flex flex-col gap-3 border-b pb-4">
              <div className="flex flex-wrap items-center gap-2 empty:hidden">
                <ChapterSelect sections={sections} at={at} onGo={go} />
                <PartButtons document={document} part={part} onGo={go} />
              </div>
              <Legend
                documentId={document.id}
                chosen={types}
                onChange={(chosen) => setFilters({ types: chosen.join(",") })}
              />
              <CorrectionHint document={document} />
            </div>
            <CorrectableText
              key={part.part}
              document={document}
              passages={part.passages}
              sections={sections}
              types={types}
              target={filters.at ? { at, isMarked: filters.marked !== "" } : null}
            />
            <div className="mt-4 flex pb-12 empty:hidden print:hidden">
              <PartButtons document={document} part={part} onGo={go} />
            </div>
          </>
        )}
      </QueryView>
    </Card>
  );
}

function CorrectionHint({ document }: { document: DocumentHeading }): ReactNode {
  const t = useTranslations("documents.correct");
  const format = useFormat();
  const count = useProfile(document.id).data?.correctedSentences ?? 0;
  const mayRetrain = useSession().person.roles.includes("administrator");
  return (
    <p className="text-muted text-xs print:hidden" data-testid="correction-hint">
      {format.sentences(
        t(document.mayCorrect ? "hint" : "readOnly"),
        count > 0 && t("count", { count }),
        count > 0 && !mayRetrain && t("retrainHint"),
      )}{" "}
      {count > 0 && mayRetrain && (
        <Link className="link" href="/models?tab=text">
          {t("retrain")}
        </Link>
      )}
    </p>
  );
}
