import type { KeywordEdge } from "@teachline/domain/scoring";
import clsx from "clsx";
import type { ReactNode } from "react";
import type { MapLayout, Place } from "./map-layout";

/** Cells lie in rows, so a straight edge would run through the keywords between its ends. */
function arc(a: Place, b: Place): string {
  const bend = 0.12;
  return `M${a.x} ${a.y}Q${(a.x + b.x) / 2 + bend * (b.y - a.y)} ${(a.y + b.y) / 2 - bend * (b.x - a.x)} ${b.x} ${b.y}`;
}

type GraphEdgesProps = { layout: MapLayout; edges: KeywordEdge[]; litId: string | null };

export function GraphEdges({ layout, edges, litId }: GraphEdgesProps): ReactNode {
  const places = new Map(layout.places.map((place) => [place.id, place]));
  const heaviest = Math.max(...edges.map(({ weight }) => weight));
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${layout.columns} ${layout.rows}`}
      preserveAspectRatio="none"
      className="absolute inset-0 size-full overflow-visible fill-none"
    >
      {edges.map(({ from, to, weight }) => {
        const [a, b] = [places.get(from), places.get(to)];
        const lit = litId === from || litId === to;
        if (!a || !b) return null;
        const strength = weight / heaviest;
        return (
          <path
            key={`${from} ${to}`}
            d={arc(a, b)}
            vectorEffect="non-scaling-stroke"
            strokeWidth={(lit ? 1.25 : 0.6) + 1.6 * strength}
            opacity={lit ? 0.9 : litId ? 0.12 : 0.14 + 0.4 * strength}
            className={clsx("transition-opacity", lit ? "stroke-accent" : "stroke-line-strong")}
          />
        );
      })}
    </svg>
  );
}
