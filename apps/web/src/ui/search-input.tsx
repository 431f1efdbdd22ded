import clsx from "clsx";
import { Search } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Input } from "./field";

/** The longest text that the server searches for. */
export const MAX_SEARCH_LENGTH = 200;
const TYPING_PAUSE_MS = 250;

type SearchInputProps = { label: string; value: string; onChange: (value: string) => void; className?: string };

/** Reports its text when typing pauses, so that it can drive a filter in the address. */
export function SearchInput({ label, value, onChange, className }: SearchInputProps): ReactNode {
  const [draft, setDraft] = useState<string | null>(null);
  const report = useEffectEvent(onChange);
  if (draft === value) setDraft(null);

  useEffect(() => {
    if (draft === null) return;
    const timer = setTimeout(() => report(draft), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  return (
    <span className={clsx("relative block", className)}>
      <Search className="pointer-events-none absolute top-1/2 left-3 size-4 -translate-y-1/2 text-muted" />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={MAX_SEARCH_LENGTH}
        className="pl-9"
        value={draft ?? value}
        onChange={(event) => setDraft(event.target.value)}
      />
    </span>
  );
}
