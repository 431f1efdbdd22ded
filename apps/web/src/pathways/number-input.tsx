import { type ComponentProps, type ReactNode, useState } from "react";
import { Input } from "@/ui/field";

type NumberInputProps = Omit<ComponentProps<"input">, "value" | "onChange"> & {
  value: number;
  onChange: (value: number) => void;
};

/** Passes on each valid number as it is typed, and shows the last such number again on leaving. */
export function NumberInput({ value, onChange, ...rest }: NumberInputProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <Input
      type="number"
      step="any"
      required
      value={typed ?? value}
      onBlur={() => setTyped(null)}
      onChange={({ target }) => {
        setTyped(target.value);
        if (target.validity.valid) onChange(target.valueAsNumber);
      }}
      {...rest}
    />
  );
}
