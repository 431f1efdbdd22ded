import { type ReactNode, useEffect, useRef, useState } from "react";
import { useReducedMotion } from "@/browser/use-media-query";
import { useFormat } from "@/i18n/use-format";

const MOVE_MS = 600;

type MovingNumberProps = { value: number; format?: (value: number) => string; testId?: string; className?: string };

/** Counts its way to a new value. `data-value` holds the destination at once. */
export function MovingNumber({ value, format, testId, className }: MovingNumberProps): ReactNode {
  const { level } = useFormat();
  const still = useReducedMotion();
  const [shown, setShown] = useState(value);
  const latest = useRef(value);

  useEffect(() => {
    const from = latest.current;
    if (from === value) return;
    const startMs = performance.now();
    let frame = requestAnimationFrame(function step() {
      const remaining = still ? 0 : Math.max(0, 1 - (performance.now() - startMs) / MOVE_MS);
      latest.current = value + (from - value) * remaining ** 3;
      setShown(latest.current);
      if (remaining > 0) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [value, still]);

  return (
    <span className={className} data-testid={testId} data-value={value.toFixed(2)}>
      {(format ?? level)(shown)}
    </span>
  );
}
