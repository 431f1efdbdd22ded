import type { ReactNode } from "react";

type ChoiceProps = {
  type?: "radio" | "checkbox";
  look?: "box" | "pill";
  name: string;
  value: string | number;
  checked: boolean;
  onChange: () => void;
  /** Stands in the round mark. */
  point?: number;
  children: ReactNode;
};

/** A native input that lies unseen over its whole label, so that all of the choice scrolls into view on focus. */
export function Choice({ type = "radio", look = "box", point, children, ...input }: ChoiceProps): ReactNode {
  return (
    <label className={`form-choice form-${look} form-${type}`}>
      <input type={type} {...input} />
      <span className="form-face">
        {look === "box" && <span className={point === undefined ? "form-tick" : "form-point"}>{point}</span>}{" "}
        <span className="form-wording">{children}</span>
      </span>
    </label>
  );
}
