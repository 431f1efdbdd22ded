import { useEffect, useState } from "react";

/** True once `condition` has held for `delayMs`, so that a passing state never flickers on screen. */
export function useLasting(condition: boolean, delayMs = 1000): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!condition) return;
    const timer = setTimeout(() => setLasted(true), delayMs);
    return () => {
      clearTimeout(timer);
      setLasted(false);
    };
  }, [condition, delayMs]);
  return condition && lasted;
}
