import { calibrationOf, kept } from "@teachline/domain/pathways";
import { figureCell } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPCClient } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { Table, Td, Th } from "@/ui/table";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { ANCHORS } from "../calibrate/histogram";
import { useWords } from "../use-words";
import { useWalk } from "../walk";
import type { Result } from "./shown-model";

/** Every choice behind the result, so that a printed page can be checked and repeated. */
export function MethodCard({ result }: { result: Result }): ReactNode {
  const t = useTranslations("pathways");
  const [format, words, client] = [useFormat(), useWords(), useTRPCClient()];
  const { saved, settings, columns, cases, question } = useWalk();
  const leftOut = settings.leftOut.map((position) => saved.snapshot.cases[position] ?? "");

  async function sheet(): Promise<Sheet> {
    const calibrated = (await client.pathway.calibration.mutate(question)).columns;
    const figures = [
      ...columns.map(({ key, values }) => ({ heading: words.title(key), values: kept(values, settings) })),
      ...calibrated.map(({ key, memberships }) => ({
        heading: t("method.membershipIn", { name: words.set(key) }),
        values: (memberships ?? []).map((value) => figureCell(value, 9)),
      })),
    ];
    return {
      columns: [t("choose.cases.case"), ...figures.map(({ heading }) => heading)],
      rows: cases.map((name, position) => [name, ...figures.map(({ values }) => values[position] ?? null)]),
    };
  }

  return (
    <Card
      title={t("method.title")}
      description={format.sentences(
        t("method.description", { count: cases.length, ...settings.cutOffs }),
        leftOut.length > 0 && t("choose.cases.leftOut", { names: format.list(leftOut) }),
        columns.some(({ group }) => group === "elements" || group === "conditions") &&
          saved.snapshot.source.kind === "units" &&
          t("reviews.modelWritten"),
      )}
      actions={
        <TableDownload
          name="calibrated-cases"
          label={t("method.data")}
          table={sheet}
          data-testid="download-memberships"
        />
      }
      className="break-inside-avoid"
    >
      <Table label={t("method.title")} data-testid="method" className="max-sm:whitespace-nowrap print:text-xs">
        <thead>
          <tr>
            <Th>{t("method.column")}</Th>
            {ANCHORS.map((anchor) => (
              <Th key={anchor} numeric>
                {t(`calibrate.marks.${anchor}`)}
              </Th>
            ))}
            <Th>{t("method.anchors")}</Th>
            <Th>{t("method.expected")}</Th>
          </tr>
        </thead>
        <tbody>
          {columns.map((column) => {
            const { key } = column;
            const anchors = result.anchors[key];
            const expected = key === settings.outcome ? undefined : settings.expectations[key];
            const origin = typeof calibrationOf(column, settings) === "object" ? "method.own" : "calibrate.suggested";
            return (
              <tr key={key} className="*:py-1.5">
                <Th scope="row">{words.set(key)}</Th>
                {ANCHORS.map((anchor) => (
                  <Td key={anchor} numeric>
                    {anchors ? words.value(anchors[anchor]) : "–"}
                  </Td>
                ))}
                <Td className="text-muted">{t(anchors ? origin : "calibrate.directions.none.name")}</Td>
                <Td className="text-muted first-letter:uppercase">
                  {expected ? words.state({ condition: key, present: expected === "present" }) : "–"}
                </Td>
              </tr>
            );
          })}
        </tbody>
      </Table>
    </Card>
  );
}
