import { type ReactNode, useMemo } from "react";
import { encode } from "uqr";

/** ISO/IEC 18004 asks for a margin of four modules. */
const QUIET_ZONE = 4;

type QrCodeProps = { text: string; label?: string; className?: string };

/** Black on white in either theme, since some scanners cannot read the reverse. `className` sets its size. */
export function QrCode({ text, label = text, className = "size-48" }: QrCodeProps): ReactNode {
  const { size, path } = useMemo(() => draw(text), [text]);
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={className}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} stroke="#000" />
    </svg>
  );
}

/** One stroke for each run of dark modules in a row, which keeps a sheet of hundreds light. */
function draw(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return { size, path: runs.join("") };
}
