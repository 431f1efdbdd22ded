import type { ComponentProps, ReactNode } from "react";
import { useMarkName } from "./disc";
import type { MarkedKeyword } from "./marks";

export type KeywordChoice = { selectedId: string | null; onSelect: (id: string | null) => void };

type KeywordButtonProps = Omit<ComponentProps<"button">, "onSelect"> & KeywordChoice & { keyword: MarkedKeyword };

/** Selects a keyword, on the map and in the list alike. */
export function KeywordButton({ keyword, selectedId, onSelect, children, ...rest }: KeywordButtonProps): ReactNode {
  const markName = useMarkName();
  const selected = keyword.id === selectedId;
  return (
    <button
      type="button"
      aria-pressed={selected}
      data-testid={`keyword-${keyword.id}`}
      data-keyword={keyword.id}
      data-value={keyword.estimate?.level.toFixed(2)}
      data-mark={keyword.mark}
      onClick={() => onSelect(selected ? null : keyword.id)}
      {...rest}
    >
      {children}
      <span className="sr-only">{markName(keyword.mark)}</span>
    </button>
  );
}
