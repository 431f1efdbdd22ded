import type { Answer } from "@teachline/domain/form/form";
import type { Languages } from "./words";

export type ControlProps<Shown> = Languages & {
  item: Shown;
  /** Unique on the page. */
  id: string;
  answer: Answer | undefined;
  onChange: (answer: Answer | undefined) => void;
};

/** What ties a field to its item's hint and problem. */
export type FieldAria = { "aria-describedby": string; "aria-invalid": boolean; "aria-required"?: boolean };
