import { type RefObject, useEffect, useState } from "react";
import type { Span } from "./spans";

export type SelectedWords = Span & { position: number };

/**
 * What is selected within one sentence under `root`. A sentence is an element with `data-position` that holds
 * exactly its text. The event also fires for a phone's selection handles, which no mouse event does.
 */
export function useSelectedWords(root: RefObject<HTMLElement | null>): SelectedWords | null {
  const [selected, setSelected] = useState<SelectedWords | null>(null);
  useEffect(() => {
    const read = (): void => setSelected(root.current && selectedIn(root.current));
    document.addEventListener("selectionchange", read);
    return () => document.removeEventListener("selectionchange", read);
  }, [root]);
  return selected;
}

function selectedIn(root: HTMLElement): SelectedWords | null {
  const selection = getSelection();
  if (!selection || selection.isCollapsed) return null;
  const range = selection.getRangeAt(0);
  const touched = [...root.querySelectorAll<HTMLElement>("[data-position]")]
    .filter((sentence) => range.intersectsNode(sentence))
    .map((sentence) => ({
      position: Number(sentence.dataset.position),
      start: offsetIn(sentence, range.startContainer, range.startOffset),
      end: offsetIn(sentence, range.endContainer, range.endOffset),
    }))
    .filter(({ start, end }) => start < end);
  return touched.length === 1 ? (touched[0] ?? null) : null;
}

/** A point outside the sentence counts as its nearer end. */
function offsetIn(sentence: HTMLElement, node: Node, offset: number): number {
  const before = new Range();
  before.selectNodeContents(sentence);
  if (before.comparePoint(node, offset) <= 0) before.setEnd(node, offset);
  return before.toString().length;
}
