import { useQuery } from "@tanstack/react-query";
import { gapOf } from "@teachline/domain/indicator-coverage";
import { INDICATORS, type Indicator } from "@teachline/domain/indicators";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import { QueryView } from "@/ui/query-view";
import { TableDownload } from "@/ui/table-download";
import { type Editions, EditionsTable, SIDES, useEditionsSheet } from "./editions-table";
import { useLabelName } from "./labels";
import { Provenance } from "./provenance";
import { Figures } from "./results/summary";
import { SentenceList } from "./sentence-list";
import { type Material, useLiveIndicators } from "./use-indicators";

type Documents = { before: Material; after: Material };

/** Drawn once both analyses have finished. */
export function EditionsView(documents: Documents): ReactNode {
  const { before, after } = documents;
  const query = useQuery(useTRPC().documentIndicators.compare.queryOptions({ before: before.id, after: after.id }));
  useLiveIndicators(before.id);
  useLiveIndicators(after.id);
  return <QueryView query={query}>{(editions) => <Comparison documents={documents} editions={editions} />}</QueryView>;
}

function Comparison({ documents, editions }: { documents: Documents; editions: Editions }): ReactNode {
  const t = useTranslations("indicators.editions");
  const format = useFormat();
  const nameOf = useLabelName();
  const sheet = useEditionsSheet(editions);
  const [opened, setOpened] = useState<Indicator>();
  const { before, after } = editions;
  const onlyIn = (has: typeof before, lacks: typeof before): string[] =>
    INDICATORS.filter(
      (indicator) => gapOf(has.indicators, indicator) !== "absent" && gapOf(lacks.indicators, indicator) === "absent",
    ).map(nameOf);
  const [gained, lost] = [onlyIn(after, before), onlyIn(before, after)];
  const verdict = format.sentences(
    gained.length > 0 && t("gained", { indicators: format.list(gained) }),
    lost.length > 0 && t("lost", { indicators: format.list(lost) }),
  );
  return (
    <>
      <Provenance reviewed={before.sentences.reviewed + after.sentences.reviewed} />
      <div className="grid gap-4 lg:grid-cols-2">
        {SIDES.map((side) => (
          <Card
            key={side}
            title={t(side)}
            description={documents[side].title}
            className="wrap-anywhere break-inside-avoid"
          >
            <Figures coverage={editions[side]} />
          </Card>
        ))}
      </div>
      <Card
        title={t("title")}
        description={t("description")}
        actions={<TableDownload name="indicators-by-edition" table={sheet} data-testid="download-editions" />}
      >
        <p className="mb-3 font-medium" data-testid="editions-verdict">
          {SIDES.some((side) => editions[side].sentences.read === 0) ? t("unread") : verdict || t("same")}
        </p>
        <EditionsTable editions={editions} onOpen={setOpened} />
      </Card>
      <Dialog wide open={opened !== undefined} onClose={() => setOpened(undefined)} title={opened && nameOf(opened)}>
        <p className="text-muted">{t("alsoDiffers")}</p>
        {SIDES.map((side) => (
          <section key={side} className="mt-4">
            <h3 className="mb-2 font-semibold">
              {format.facts(t(`only.${side}`), opened && format.count(editions[side].own[opened]))}
            </h3>
            {opened && editions[side].own[opened] > 0 && (
              <SentenceList
                document={documents[side]}
                filter={{ indicator: opened, absentFrom: documents[side === "before" ? "after" : "before"].id }}
              />
            )}
          </section>
        ))}
      </Dialog>
    </>
  );
}
