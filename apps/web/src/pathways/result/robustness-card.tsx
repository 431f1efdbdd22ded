import { figureCell } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Notice } from "@/ui/notice";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import { AnswerView } from "../notes";
import { Term } from "../term";
import { CUT_OFFS } from "../truth-table/cut-offs";
import { useAnswer } from "../use-answer";
import { useWords } from "../use-words";
import { useWalk } from "../walk";
import type { ShownModel, SolutionName } from "./shown-model";

const TONES = { same: "positive", changed: "warning", "no-rows": "negative", stopped: "neutral" } as const;
const FATES = ["narrower", "wider", "gone"] as const;

type Robustness = NonNullable<Outputs["pathway"]["robustness"]>;
type Trial = Robustness["trials"][number];
type RobustnessCardProps = { model: ShownModel; solution: SolutionName; actions: ReactNode };

export function RobustnessCard({ model, solution, actions }: RobustnessCardProps): ReactNode {
  const t = useTranslations("pathways.robustness");
  const outcome = useWords().outcome(model.side);
  const query = useAnswer("robustness", { ...useWalk().question, ...model.named, solution });
  return (
    <Card
      title={<Term known={t("known")}>{t("title")}</Term>}
      description={t("description", { outcome })}
      actions={actions}
      className="break-inside-avoid"
    >
      <AnswerView query={query}>
        {(found) => (found ? <Trials model={model} {...found} /> : <Notice tone="warning">{t("outOfTime")}</Notice>)}
      </AnswerView>
    </Card>
  );
}

function Trials({ model, trials, stable }: Robustness & { model: ShownModel }): ReactNode {
  const t = useTranslations("pathways.robustness");
  const measures = useTranslations("pathways.measures");
  const [format, words] = [useFormat(), useWords()];
  const { cutOffs } = useWalk().settings;
  const overlapOf = (trial: Trial): number | null => ("overlap" in trial ? trial.overlap : null);

  function changesIn(trial: Trial): string {
    if (trial.verdict !== "changed") return "";
    const fates = FATES.map((fate) => {
      const labels = model.paths.flatMap(({ label }, index) => (trial.paths[index] === fate ? label : []));
      return labels.length > 0 && t(`fates.${fate}`, { paths: format.list(labels) });
    });
    const count = trial.model.terms.length;
    return format.sentences(
      ...fates,
      count !== model.paths.length && t("pathCount", { count }),
      !trial.isListComplete && t("listCut"),
    );
  }
  function rangeOf(name: (typeof CUT_OFFS)[number]): string {
    const { above, upTo } = stable[name];
    const [low, high] =
      name === "frequency"
        ? [String((above ?? 0) + 1), upTo === null ? "∞" : String(upTo)]
        : [
            words.share(above === null ? 0 : Math.floor(above * 1000 + 1) / 1000),
            words.share(Math.floor((upTo ?? 1) * 1000) / 1000),
          ];
    return t("range", { name: measures(`${name}.known`), low, high });
  }
  const sheet = () => ({
    columns: [t("cutOff"), t("value"), t("rows"), t("overlap"), t("verdict"), t("changes")],
    rows: trials.map((trial) => [
      measures(`${trial.moved}.known`),
      trial.cutOffs[trial.moved],
      trial.positiveRows,
      figureCell(overlapOf(trial), 6),
      t(`verdicts.${trial.verdict}`),
      changesIn(trial),
    ]),
  });
  return (
    <>
      <div className="mb-2 flex flex-wrap items-center justify-between gap-2">
        <p className="font-medium">
          {t("summary", { same: trials.filter(({ verdict }) => verdict === "same").length, all: trials.length })}
        </p>
        <TableDownload name="robustness" table={sheet} data-testid="download-robustness" />
      </div>
      <Table label={t("title")} data-testid="robustness" className="print:text-xs">
        <thead className="whitespace-nowrap">
          <tr>
            <Th>{t("cutOff")}</Th>
            <Th>{t("verdict")}</Th>
            <Th numeric>{t("rows")}</Th>
            <Th numeric>{t("overlap")}</Th>
          </tr>
        </thead>
        <tbody>
          {trials.map((trial) => {
            const { moved } = trial;
            const overlap = overlapOf(trial);
            return (
              <tr key={`${moved} ${trial.cutOffs[moved]}`} className="*:py-1.5">
                <Th scope="row" className="whitespace-nowrap font-normal">
                  <span className="inline-block first-letter:uppercase">{measures(`${moved}.known`)}</span>{" "}
                  <span className="tabular-nums">{`${cutOffs[moved]} → ${trial.cutOffs[moved]}`}</span>
                </Th>
                <Td className="min-w-56">
                  <Badge tone={TONES[trial.verdict]}>{t(`verdicts.${trial.verdict}`)}</Badge>{" "}
                  <span className="text-muted text-xs">{changesIn(trial)}</span>
                </Td>
                <Td numeric>{trial.positiveRows}</Td>
                <Td numeric>{overlap === null ? "–" : format.percent(overlap)}</Td>
              </tr>
            );
          })}
        </tbody>
      </Table>
      <p className="mt-3 text-muted text-xs">{t("stable", { ranges: format.list(CUT_OFFS.map(rangeOf)) })}</p>
    </>
  );
}
