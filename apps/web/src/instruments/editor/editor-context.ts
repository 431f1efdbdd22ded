import type { Form } from "@teachline/domain/form/form";
import type { FormProblem } from "@teachline/domain/form/form-problem";
import type { PlacedText } from "@teachline/domain/form/form-texts";
import type { InstrumentKind } from "@teachline/domain/instrument";
import { createContext, use } from "react";

export type Editor = {
  form: Form;
  kind: InstrumentKind;
  edit: (form: Form) => void;
  /** The one being written. */
  language: string;
  problems: FormProblem[];
  /** What `language` lacks. */
  missing: PlacedText[];
  /** The id of the item that is open. */
  selected: string | null;
  select: (itemId: string | null) => void;
};

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  const editor = use(EditorContext);
  if (!editor) throw new Error("The parts of the editor belong inside DraftEditor.");
  return editor;
}

export const FORM_ANCHOR = "edit-form";
export const sectionAnchor = (id: string): string => `edit-section-${id}`;
export const itemAnchor = (id: string): string => `edit-item-${id}`;

/** Once the edit has rendered, focuses the first match of the first of `selectors` that has one within an anchor. */
export function focusIn(anchor: string, ...selectors: string[]): void {
  requestAnimationFrame(() => {
    const part = document.getElementById(anchor);
    const control = selectors.map((selector) => part?.querySelector<HTMLElement>(selector)).find(Boolean);
    control?.focus({ preventScroll: true });
    control?.scrollIntoView({ block: "center" });
  });
}
