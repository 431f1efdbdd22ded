import { type ChoiceItem, textIn } from "@teachline/domain/form/form";
import type { ReactNode } from "react";
import { Choice } from "./choice";
import type { ControlProps } from "./control";

export function OptionsControl({ item, id, answer, onChange, language }: ControlProps<ChoiceItem>): ReactNode {
  // A draft may name an option that has since been removed, which nobody could untick.
  const chosen = item.options.map((option) => option.id).filter((optionId) => [answer].flat().includes(optionId));

  function toggle(optionId: string): void {
    const next = chosen.includes(optionId) ? chosen.filter((one) => one !== optionId) : [...chosen, optionId];
    onChange(next.length > 0 ? next : undefined);
  }

  return (
    <div className="form-options" lang={language}>
      {item.options.map((option) => (
        <Choice
          key={option.id}
          type={item.type === "single" ? "radio" : "checkbox"}
          name={id}
          value={option.id}
          checked={chosen.includes(option.id)}
          onChange={() => (item.type === "single" ? onChange(option.id) : toggle(option.id))}
        >
          {textIn(option.text, language)}
        </Choice>
      ))}
    </div>
  );
}
