import { DEFAULT_FRAMEWORK } from "@teachline/domain/frameworks";
import { KEYWORDS } from "@teachline/domain/keywords";
import type { KeywordEdge } from "@teachline/domain/scoring";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, useMemo, useState } from "react";
import { dimensionColor } from "@/levels/dimension-color";
import { TargetName } from "@/levels/target-name";
import { Disc } from "./disc";
import { GraphEdges } from "./graph-edges";
import { KeywordButton, type KeywordChoice } from "./keyword-button";
import { layOutMap, type Place, placeToward } from "./map-layout";
import type { MarkedKeyword } from "./marks";
import { neighboursOf } from "./neighbours";

const ROW_REM = 4.75;
const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

type KeywordGraphProps = KeywordChoice & { keywords: MarkedKeyword[]; edges: KeywordEdge[] };

/** The map is one stop for the Tab key, and the arrow keys move within it. */
export function KeywordGraph({ keywords, edges, selectedId, onSelect }: KeywordGraphProps): ReactNode {
  const t = useTranslations("trajectory.keywords");
  const layout = useMemo(() => layOutMap(KEYWORDS, edges), [edges]);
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
    <div data-testid="keyword-map">
      <div className="flex gap-3">
        {DEFAULT_FRAMEWORK.dimensions.map(({ id }) => (
          <h3
            key={id}
            className="flex-1 border-b-2 pb-1.5 text-center font-medium"
            style={{ borderColor: dimensionColor(id) }}
          >
            <TargetName id={id} />
          </h3>
        ))}
      </div>
      <div
        role="toolbar"
        aria-label={t("mapLabel")}
        className="relative mb-3"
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
              className="absolute -mt-4.5 flex -translate-x-1/2 scroll-mb-56 flex-col items-center gap-0.5 rounded-lg"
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
              <span
                className={clsx(
                  "line-clamp-2 text-[11px] leading-3.5 xl:text-xs xl:leading-3.5",
                  lit.has(place.id) || (!litId && keyword.estimate) ? "text-ink" : "text-muted",
                )}
              >
                <span className="rounded-sm bg-surface/85 box-decoration-clone px-0.5">
                  <TargetName id={place.id} />
                </span>
              </span>
            </KeywordButton>
          );
        })}
      </div>
    </div>
  );
}
