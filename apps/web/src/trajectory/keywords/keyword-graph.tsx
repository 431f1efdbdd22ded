import type { Framework } from "@teachline/domain/frameworks";
import { KEYWORDS } from "@teachline/domain/keywords";
import type { KeywordEdge } from "@teachline/domain/scoring";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, useMemo, useState } from "react";
import { dimensionColor } from "@/levels/dimension-color";
import { DimensionLabel, TargetName } from "@/levels/target-name";
import { Swatch } from "@/ui/swatch";
import { Disc } from "./disc";
import { GraphEdges } from "./graph-edges";
import { KeywordButton, type KeywordChoice } from "./keyword-button";
import { layOutMap, type Place, placeToward } from "./map-layout";
import type { MarkedKeyword } from "./marks";
import { neighboursOf } from "./neighbours";

const ROW_REM = 5.25;
const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

type KeywordGraphProps = KeywordChoice & { keywords: MarkedKeyword[]; edges: KeywordEdge[]; framework: Framework };

/** The map is one stop for the Tab key, and the arrow keys move within it. */
export function KeywordGraph({ keywords, edges, framework, selectedId, onSelect }: KeywordGraphProps): ReactNode {
  const t = useTranslations("trajectory.keywords");
  // Weights change with every update, and only a change of links calls for a new layout.
  const links = JSON.stringify(edges, ["from", "to"]);
  const layout = useMemo(
    () =>
      layOutMap(
        KEYWORDS.map(({ id }) => id),
        JSON.parse(links),
      ),
    [links],
  );
  const [pointedId, setPointedId] = useState<string | null>(null);
  const [focusedId, setFocusedId] = useState<string | null>(null);
  const tabStopId = focusedId ?? selectedId ?? layout.places[0]?.id;
  const litId = pointedId ?? selectedId;
  const lit = new Set(litId ? [litId, ...neighboursOf(litId, edges)] : []);

  function moveFocus(event: KeyboardEvent<HTMLElement>, from: Place): void {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    const to = placeToward(layout.places, from, direction);
    event.currentTarget.parentElement?.querySelector<HTMLElement>(`[data-keyword="${to?.id}"]`)?.focus();
  }

  return (
    <div className="pb-3" data-testid="keyword-map">
      <p className="-mt-2 mb-2 flex flex-wrap gap-x-5 gap-y-1 pl-0.5 text-muted text-xs">
        {framework.dimensions.map(({ id }) => (
          <DimensionLabel key={id} id={id} />
        ))}
      </p>
      <div
        role="toolbar"
        aria-label={t("mapLabel")}
        className="relative"
        style={{ height: `${layout.rows * ROW_REM}rem` }}
      >
        <GraphEdges layout={layout} edges={edges} litId={litId} />
        {layout.places.map((place) => {
          const keyword = keywords.find(({ id }) => id === place.id);
          if (!keyword) return null;
          return (
            <KeywordButton
              key={place.id}
              keyword={keyword}
              selectedId={selectedId}
              onSelect={onSelect}
              tabIndex={place.id === tabStopId ? 0 : -1}
              onKeyDown={(event) => moveFocus(event, place)}
              onFocus={() => {
                setFocusedId(place.id);
                setPointedId(place.id);
              }}
              onBlur={() => setPointedId(null)}
              onPointerEnter={() => setPointedId(place.id)}
              onPointerLeave={() => setPointedId(null)}
              className="absolute -mt-4.5 flex -translate-x-1/2 scroll-mb-56 flex-col items-center gap-1 rounded-lg"
              style={{
                left: `${(100 * place.x) / layout.columns}%`,
                top: `${(100 * place.y) / layout.rows}%`,
                width: `calc(${100 / layout.columns}% - 0.25rem)`,
              }}
            >
              <Disc
                keyword={keyword}
                className={clsx(
                  lit.has(place.id) && "ring-accent ring-offset-2 ring-offset-surface",
                  place.id === litId ? "ring-2" : lit.has(place.id) && "ring-1",
                )}
              />
              <span className="absolute -top-0.5 left-1/2 ml-2.5 flex gap-px rounded-full bg-surface p-0.5 *:size-2">
                {framework.dimensions
                  .filter(({ weights }) => place.id in weights)
                  .map(({ id }) => (
                    <Swatch key={id} color={dimensionColor(id)} />
                  ))}
              </span>
              <span
                className={clsx(
                  "line-clamp-3 text-halo text-[11px] leading-3.5 xl:px-1 xl:text-xs xl:leading-3.5",
                  lit.has(place.id) || (!litId && keyword.estimate) ? "text-ink" : "text-muted",
                )}
              >
                <TargetName id={place.id} />
              </span>
            </KeywordButton>
          );
        })}
      </div>
    </div>
  );
}
