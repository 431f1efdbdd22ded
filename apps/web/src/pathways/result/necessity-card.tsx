import { figureCell } from "@teachline/domain/sheet";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import { StackedTerm, Term } from "../term";
import { useWords } from "../use-words";
import { SIDES, type Side } from "../walk";
import type { Result } from "./shown-model";

/** The usual bar for necessity. Under `RELEVANT`, a condition passes it only by being nearly everywhere. */
const NECESSARY = 0.9;
const RELEVANT = 0.5;
const FIGURES = ["consistency", "coverage", "relevance"] as const;

type Row = Result["necessity"][number];

const fitFor = (row: Row, side: Side): Row["forOutcome"] => (side === "present" ? row.forOutcome : row.forNegation);

export function NecessityCard({ necessity }: { necessity: Row[] }): ReactNode {
  const t = useTranslations("pathways.necessity");
  const [format, words] = [useFormat(), useWords()];
  const headings = SIDES.flatMap((side) => FIGURES.map((figure) => ({ side, figure })));
  function verdict(side: Side): string {
    const outcome = words.outcome(side);
    const needed = necessity.filter((row) => fitFor(row, side).consistency >= NECESSARY);
    const trivial = needed.filter((row) => fitFor(row, side).relevance < RELEVANT);
    return format.sentences(
      needed.length > 0 ? t("some", { outcome, states: format.list(needed.map(words.state)) }) : t("none", { outcome }),
      trivial.length > 0 && t("trivial", { states: format.list(trivial.map(words.state)) }),
    );
  }
  const sheet = () => ({
    columns: [
      t("condition"),
      ...headings.map(({ side, figure }) => format.facts(words.outcome(side), t(`figures.${figure}.known`))),
    ],
    rows: necessity.map((row) => [
      words.state(row),
      ...headings.map(({ side, figure }) => figureCell(fitFor(row, side)[figure], 6)),
    ]),
  });
  return (
    <Card
      title={<Term known={t("known")}>{t("title")}</Term>}
      description={format.sentences(...SIDES.map(verdict))}
      actions={<TableDownload name="necessity" table={sheet} data-testid="download-necessity" />}
      className="break-inside-avoid"
    >
      <Table label={t("title")} data-testid="necessity" className="print:text-xs">
        <thead>
          <tr>
            <Th rowSpan={2} className="min-w-36 align-bottom">
              {t("condition")}
            </Th>
            {SIDES.map((side) => (
              <th
                key={side}
                scope="colgroup"
                colSpan={FIGURES.length}
                className="border-l py-2 text-center font-medium first-letter:uppercase"
              >
                {words.outcome(side)}
              </th>
            ))}
          </tr>
          <tr>
            {headings.map(({ side, figure }) => (
              <Th
                key={side + figure}
                numeric
                className={clsx("whitespace-nowrap pl-3!", figure === "consistency" && "border-l")}
              >
                <StackedTerm known={t(`figures.${figure}.known`)}>{t(`figures.${figure}.name`)}</StackedTerm>
              </Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {necessity.map((row) => (
            <tr key={`${row.condition} ${row.present}`} className="*:py-1.5">
              <Th scope="row" className="font-normal first-letter:uppercase">
                {words.state(row)}
              </Th>
              {headings.map(({ side, figure }) => {
                const value = fitFor(row, side)[figure];
                const isFirst = figure === "consistency";
                return (
                  <Td
                    key={side + figure}
                    numeric
                    className={clsx(
                      isFirst && "border-l",
                      isFirst && value >= NECESSARY && "bg-accent-soft font-semibold",
                    )}
                  >
                    {words.share(value)}
                  </Td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </Table>
      <p className="mt-3 max-w-3xl text-muted text-xs">{t("key", { bar: NECESSARY })}</p>
    </Card>
  );
}
