import { GROUP_NAMES, INDICATOR_NAMES } from "@teachline/domain/indicator-names";
import { INDICATOR_GROUPS, INDICATORS } from "@teachline/domain/indicators";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, memo, type ReactNode, useState } from "react";
import type { Outputs } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { GROUP_COLORS, useLabelName } from "../labels";
import type { Opened } from "./results";

type Chapter = Outputs["documentIndicators"]["heatMap"]["chapters"][number] & { title: string };
type Cell = { row: number; column: number };

/** From this share of a chapter's sentences. Shares, since a count would mostly show which chapters are long. */
const SHADES = [
  { from: 0, look: "bg-accent/10" },
  { from: 0.05, look: "bg-accent/25" },
  { from: 0.15, look: "bg-accent/45" },
  { from: 0.3, look: "bg-accent text-on-accent" },
];

const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -INDICATORS.length],
  End: [0, INDICATORS.length],
};

const PINNED = "sticky left-0 z-1 bg-surface print:static";
const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));

/** One stop for the Tab key. The arrow keys move among its cells. */
export function HeatMap({ chapters, onOpen }: { chapters: Chapter[]; onOpen: (opened: Opened) => void }): ReactNode {
  const t = useTranslations("indicators");
  const format = useFormat();
  const [active, setActive] = useState<Cell>({ row: 0, column: 0 });

  function move(event: KeyboardEvent<HTMLTableElement>): void {
    const step = MOVES[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const row = event.currentTarget.tBodies[0]?.rows[within(active.row + step[0], chapters.length)];
    row?.querySelectorAll("button")[within(active.column + step[1], INDICATORS.length)]?.focus();
  }

  return (
    <div className="relative isolate max-h-[85dvh] scroll-pt-44 scroll-pl-32 overflow-auto lg:max-h-none lg:overflow-visible print:max-h-none print:overflow-visible">
      <table
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table whose cells the arrow keys reach.
        role="grid"
        aria-label={t("heatMap.title")}
        className="w-full min-w-172 table-fixed border-separate border-spacing-0 text-xs print:min-w-0"
        data-testid="heat-map"
        onKeyDown={move}
      >
        <colgroup>
          <col className="w-30 sm:w-48 lg:w-64" />
        </colgroup>
        <thead className="sticky top-0 z-2 bg-surface print:static">
          <tr>
            <th
              scope="col"
              rowSpan={2}
              className={clsx(PINNED, "pr-2 pb-1 text-left align-bottom font-medium text-muted")}
            >
              <span className="flex justify-between gap-2">
                {t("columns.place")}
                <span className="max-sm:sr-only">{t("columns.read")}</span>
              </span>
            </th>
            {INDICATOR_GROUPS.map((group) => (
              <th key={group} scope="col" colSpan={4} className="px-1 align-bottom font-medium">
                <span className="block border-b-2 pb-1" style={{ borderColor: GROUP_COLORS[group] }}>
                  {format.text(GROUP_NAMES[group])}
                </span>
              </th>
            ))}
          </tr>
          <tr>
            {INDICATORS.map((indicator) => (
              <th key={indicator} scope="col" className="py-1 align-bottom font-medium">
                <span className="inline-block max-h-28 text-left font-normal text-muted leading-none [writing-mode:vertical-rl] [:lang(en)_&]:rotate-180">
                  {format.text(INDICATOR_NAMES[indicator])}
                </span>
                <span className="block">{indicator}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {chapters.map((chapter, row) => (
            <Row
              // biome-ignore lint/suspicious/noArrayIndexKey: titles recur, and a document's chapters never move.
              key={row}
              row={row}
              chapter={chapter}
              hasSubsections={(chapters[row + 1]?.level ?? 0) > chapter.level}
              followsSubsection={(chapters[row - 1]?.level ?? 0) > chapter.level}
              activeColumn={active.row === row ? active.column : null}
              onFocus={setActive}
              onOpen={onOpen}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

type RowProps = {
  row: number;
  chapter: Chapter;
  hasSubsections: boolean;
  followsSubsection: boolean;
  activeColumn: number | null;
  onFocus: (cell: Cell) => void;
  onOpen: (opened: Opened) => void;
};

const Row = memo(function Row(props: RowProps): ReactNode {
  const { row, chapter, hasSubsections, followsSubsection, activeColumn, onFocus, onOpen } = props;
  const t = useTranslations("indicators.heatMap");
  const format = useFormat();
  const nameOf = useLabelName();
  const { title, level, read } = chapter;
  return (
    <tr className={clsx(hasSubsections && "font-semibold", (hasSubsections || followsSubsection) && "*:pt-2")}>
      <th
        scope="row"
        className={clsx(PINNED, "pr-2 text-left [font-weight:inherit]")}
        style={{ paddingLeft: `${(level - 1) / 2}rem` }}
        title={title}
      >
        <span className={clsx("flex items-center gap-1.5", read === 0 && "text-muted")}>
          <span className="wrap-anywhere line-clamp-2 grow leading-tight">{title}</span>
          <span className="font-normal text-muted tabular-nums max-sm:sr-only">{format.count(read)}</span>
        </span>
      </th>
      {INDICATORS.map((indicator, column) => {
        const [counted, uncertain] = [chapter.counted[column] ?? 0, chapter.uncertain[column] ?? 0];
        const shade =
          counted > 0
            ? SHADES.findLast(({ from }) => counted / read >= from)?.look
            : ["text-muted", read > 0 && "bg-sunken/60"];
        const said = t("cell", { indicator: nameOf(indicator), counted, uncertain, read });
        return (
          <td key={indicator} className={clsx("p-px", column % 4 === 0 && "pl-1")}>
            <button
              type="button"
              tabIndex={column === activeColumn ? 0 : -1}
              aria-label={said}
              title={said}
              className={clsx(
                "block h-8 w-full scroll-mt-12 rounded tabular-nums ring-ink hover:ring-1 focus-visible:relative focus-visible:outline-offset-0 print:h-6",
                shade,
              )}
              data-testid={`cell-${row}-${indicator}`}
              onFocus={() => onFocus({ row, column })}
              onClick={() => onOpen({ indicator, chapter })}
            >
              {counted > 0 ? counted : uncertain > 0 && "?"}
            </button>
          </td>
        );
      })}
    </tr>
  );
});

export function HeatMapKey(): ReactNode {
  const t = useTranslations("indicators.heatMap");
  const { percent } = useFormat();
  return (
    <p className="mt-3 flex flex-wrap items-center gap-x-3 gap-y-1 text-muted text-xs">
      {t("shade")}
      {SHADES.map(({ from, look }, index) => (
        <span key={from} className="flex items-center gap-1">
          <span className={clsx("size-3 rounded-xs", look)} />
          {index === 0 ? `< ${percent(SHADES[1]?.from ?? 0)}` : `≥ ${percent(from)}`}
        </span>
      ))}
      <span>{t("onlyUncertain")}</span>
      <span className="max-sm:hidden print:hidden">{t("keys")}</span>
    </p>
  );
}
