import { GROUP_NAMES } from "@teachline/domain/indicator-names";
import { groupOf, INDICATOR_GROUPS, INDICATORS, type Indicator } from "@teachline/domain/indicators";
import { figureCell, type Sheet } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Table, Td, Th } from "@/ui/table";
import { GROUP_COLORS, indicatorsOf, shareOf, useLabelName } from "./labels";
import { countedIn, GapBadge } from "./results/coverage-card";

export type Editions = Outputs["documentIndicators"]["compare"];

export const SIDES = ["before", "after"] as const;

/** Of the sentences read, so that a longer edition does not seem richer for its length alone. */
const densityOf = ({ indicators, sentences }: Editions["before"], indicator: Indicator): number =>
  shareOf(indicators[indicator].counted, sentences.read);

/** Among the sentences that both editions have. It differs where one repeats them more, or a reviewer relabelled them. */
const sharedCount = ({ indicators, own }: Editions["before"], indicator: Indicator): number =>
  indicators[indicator].counted - own[indicator];

const signed = (change: number): string => (change > 0 ? `+${change}` : String(change).replace("-", "−"));

export function EditionsTable({
  editions,
  onOpen,
}: {
  editions: Editions;
  onOpen: (indicator: Indicator) => void;
}): ReactNode {
  const t = useTranslations("indicators");
  const format = useFormat();
  const nameOf = useLabelName();
  const { before, after } = editions;
  const densest = Math.max(
    ...SIDES.flatMap((side) => INDICATORS.map((indicator) => densityOf(editions[side], indicator))),
  );
  return (
    <Table label={t("editions.title")} className="max-sm:text-xs max-sm:**:[td,th]:px-1" data-testid="editions">
      <thead>
        <tr>
          <Th>{t("columns.indicator")}</Th>
          {SIDES.map((side) => (
            <Th key={side} className="w-1/4">
              {t(`editions.${side}`)}
            </Th>
          ))}
          <Th numeric>{t("editions.change")}</Th>
          <Th numeric className="max-sm:hidden">
            {t("editions.wording")}
          </Th>
        </tr>
      </thead>
      {INDICATOR_GROUPS.map((group) => (
        <tbody key={group}>
          <tr className="font-semibold">
            <Th scope="row" className="font-semibold">{`${group} ${format.text(GROUP_NAMES[group])}`}</Th>
            {SIDES.map((side) => (
              <Td key={side}>{format.count(countedIn(editions[side], group))}</Td>
            ))}
            <Td numeric>{signed(countedIn(after, group) - countedIn(before, group))}</Td>
            <Td className="max-sm:hidden" />
          </tr>
          {indicatorsOf(group).map((indicator) => (
            <tr key={indicator}>
              <Th scope="row">
                <button
                  type="button"
                  className="link text-left font-normal sm:ml-3"
                  data-testid={`edition-${indicator}`}
                  onClick={() => onOpen(indicator)}
                >
                  {nameOf(indicator)}
                </button>
              </Th>
              {SIDES.map((side) => (
                <Td key={side}>
                  <span className="mb-1 flex min-h-5 flex-wrap items-center gap-x-2 tabular-nums">
                    {format.count(editions[side].indicators[indicator].counted)}
                    <GapBadge coverage={editions[side]} indicator={indicator} />
                  </span>
                  <span className="block h-1.5 rounded-full bg-line/60">
                    <span
                      className="block h-full rounded-full"
                      style={{
                        width: `${100 * shareOf(densityOf(editions[side], indicator), densest)}%`,
                        background: GROUP_COLORS[group],
                      }}
                    />
                  </span>
                </Td>
              ))}
              <Td numeric>{signed(after.indicators[indicator].counted - before.indicators[indicator].counted)}</Td>
              <Td numeric className="text-muted max-sm:hidden">
                {format.facts(
                  after.own[indicator] > 0 && t("editions.added", { count: after.own[indicator] }),
                  before.own[indicator] > 0 && t("editions.dropped", { count: before.own[indicator] }),
                  sharedCount(after, indicator) !== sharedCount(before, indicator) && t("editions.recounted"),
                )}
              </Td>
            </tr>
          ))}
        </tbody>
      ))}
    </Table>
  );
}

export function useEditionsSheet(editions: Editions): () => Sheet {
  const t = useTranslations("indicators");
  const format = useFormat();
  const nameOf = useLabelName();
  return () => ({
    columns: [
      t("columns.group"),
      t("columns.indicator"),
      ...SIDES.flatMap((side) => [
        ...(["counted", "density", "uncertain"] as const).map((column) =>
          format.facts(t(`editions.${side}`), t(`columns.${column}`)),
        ),
        t(`editions.only.${side}`),
      ]),
      t("columns.basis"),
    ],
    rows: INDICATORS.map((indicator) => [
      format.text(GROUP_NAMES[groupOf(indicator)]),
      nameOf(indicator),
      ...SIDES.flatMap((side) => {
        const { counted, uncertain } = editions[side].indicators[indicator];
        return [counted, figureCell(densityOf(editions[side], indicator), 4), uncertain, editions[side].own[indicator]];
      }),
      t("standings.sure"),
    ]),
  });
}
