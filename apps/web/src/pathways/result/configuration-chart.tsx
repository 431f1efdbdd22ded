import { figureCell } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card } from "@/ui/card";
import { Table, Th } from "@/ui/table";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { Circle } from "../circle";
import { Term } from "../term";
import { useWords } from "../use-words";
import { useWalk } from "../walk";
import type { Path, ShownModel } from "./shown-model";

const OF_PATH = ["consistency", "rawCoverage", "uniqueCoverage"] as const;
const OF_MODEL = [
  ["solutionConsistency", "consistency"],
  ["solutionCoverage", "coverage"],
] as const;

type Mark = { present: boolean; large: boolean };

function markOf({ literals, core }: Path, key: string): Mark | undefined {
  const literal = literals.find(({ condition }) => condition === key);
  return literal && { present: literal.present, large: core?.includes(key) ?? true };
}

/** The paths to the outcome and to its absence, side by side. Only an intermediate solution has core conditions. */
export function ConfigurationChart({ models, hasCore }: { models: ShownModel[]; hasCore: boolean }): ReactNode {
  const t = useTranslations("pathways");
  const words = useWords();
  const { conditions } = useWalk().settings;
  const paths = models.flatMap((model) => model.paths);
  const firsts = new Set(models.map((model) => model.paths[0]));
  const cell = (path?: Path): string =>
    `px-2 py-2 text-center tabular-nums ${!path || firsts.has(path) ? "border-l" : ""}`;
  const meaning = ({ present, large }: Mark): string =>
    t(
      hasCore
        ? `chart.marks.${present ? "present" : "absent"}${large ? "Core" : "Peripheral"}`
        : `chart.${present ? "present" : "absent"}`,
    );
  const legend = (hasCore ? [true, false] : [true]).flatMap((large) =>
    [true, false].map((present) => ({ present, large })),
  );
  const measure = (name: (typeof OF_PATH)[number] | (typeof OF_MODEL)[number][0]): ReactNode => (
    <Th scope="row" className="font-normal">
      <Term known={t(`measures.${name}.known`)}>{t(`measures.${name}.name`)}</Term>
    </Th>
  );

  function sheet(): Sheet {
    const byPath = (value: (path: Path, model: ShownModel) => string | number | null) =>
      models.flatMap((model) => model.paths.map((path) => value(path, model)));
    const textOf = (mark?: Mark): string | null => (mark ? meaning(mark) : null);
    return {
      columns: [t("chart.condition"), ...paths.map(({ label }) => label)],
      rows: [
        [t("calibrate.outcome"), ...byPath((_, { side }) => words.outcome(side))],
        ...conditions.map((key) => [words.set(key), ...byPath((path) => textOf(markOf(path, key)))]),
        ...OF_PATH.map((name) => [t(`measures.${name}.known`), ...byPath((path) => figureCell(path[name], 6))]),
        ...OF_MODEL.map(([name, field]) => [
          t(`measures.${name}.known`),
          ...byPath((_, model) => figureCell(model[field], 6)),
        ]),
      ],
    };
  }

  return (
    <Card
      title={<Term known={t("chart.known")}>{t("chart.title")}</Term>}
      description={t("chart.description")}
      actions={<TableDownload name="configurations" table={sheet} data-testid="download-chart" />}
      className="break-inside-avoid"
    >
      <Table label={t("chart.title")} data-testid="configuration-chart" className="print:text-xs">
        <thead>
          <tr>
            <Th rowSpan={2} className="min-w-36 align-bottom">
              {t("chart.condition")}
            </Th>
            {models.map(({ side, paths }) => (
              <th
                key={side}
                scope="colgroup"
                colSpan={paths.length}
                className={`${cell()} font-medium first-letter:uppercase`}
              >
                {words.outcome(side)}
              </th>
            ))}
          </tr>
          <tr>
            {paths.map((path) => (
              <th key={path.label} scope="col" className={`${cell(path)} font-medium text-muted text-xs`}>
                {path.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {conditions.map((key) => (
            <tr key={key}>
              <Th scope="row">{words.set(key)}</Th>
              {paths.map((path) => {
                const mark = markOf(path, key);
                return (
                  <td key={path.label} className={cell(path)}>
                    {mark && <Circle {...mark} label={meaning(mark)} />}
                  </td>
                );
              })}
            </tr>
          ))}
          {OF_PATH.map((name) => (
            <tr key={name}>
              {measure(name)}
              {paths.map((path) => (
                <td key={path.label} className={cell(path)}>
                  {words.share(path[name])}
                </td>
              ))}
            </tr>
          ))}
          {OF_MODEL.map(([name, field]) => (
            <tr key={name}>
              {measure(name)}
              {models.map((model) => (
                <td key={model.side} colSpan={model.paths.length} className={cell()}>
                  {words.share(model[field])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <ul className="mt-3 flex flex-wrap gap-x-5 gap-y-1 text-muted text-xs">
        {legend.map((mark) => (
          <li key={meaning(mark)} className="flex items-center gap-1.5">
            <span aria-hidden>
              <Circle {...mark} label={meaning(mark)} />
            </span>
            {meaning(mark)}
          </li>
        ))}
      </ul>
      {hasCore && <p className="mt-2 text-muted text-xs">{t("chart.core")}</p>}
    </Card>
  );
}
