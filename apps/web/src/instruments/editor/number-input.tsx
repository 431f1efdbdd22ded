import { type ComponentProps, type ReactNode, useState } from "react";
import { Input } from "@/ui/field";

type NumberInputProps = Omit<ComponentProps<"input">, "value" | "onChange"> & {
  value: number | undefined;
  onChange: (value: number | undefined) => void;
};

/** Shows what is typed until it loses focus, so that a default does not jump into a field that has just been emptied. */
export function NumberInput({ value, onChange, ...rest }: NumberInputProps): ReactNode {
  const [typed, setTyped] = useState<{ text: string; before: number | undefined } | null>(null);
  // An undo changes the value from outside.
  const typing =
    typed && (typed.text === "" ? value === typed.before || value === undefined : Number(typed.text) === value);
  return (
    <Input
      type="number"
      step="any"
      value={typing ? typed.text : (value ?? "")}
      onChange={({ target }) => {
        setTyped({ text: target.value, before: value });
        onChange(Number.isFinite(target.valueAsNumber) ? target.valueAsNumber : undefined);
      }}
      onBlur={() => setTyped(null)}
      {...rest}
    />
  );
}
