import type { ComponentProps, ReactNode } from "react";
import { Select } from "@/ui/field";
import { type Unit, unitPath } from "./unit-tree";

type UnitSelectProps = ComponentProps<"select"> & {
  units: Unit[];
  /** Stands for the whole institution, with a blank value. */
  wholeLabel?: string;
  /** A blank first option, for a choice that must be made on purpose. */
  prompt?: string;
  exceptIds?: (number | null)[];
};

export function UnitSelect({ units, wholeLabel, prompt, exceptIds, ...rest }: UnitSelectProps): ReactNode {
  const blank = wholeLabel ?? prompt;
  return (
    <Select {...rest}>
      {blank && <option value="">{blank}</option>}
      {units
        .filter(({ id, parentId }) => !exceptIds?.includes(id) && !(wholeLabel && parentId === null))
        .map(({ id }) => (
          <option key={id} value={id}>
            {unitPath(units, id)}
          </option>
        ))}
    </Select>
  );
}
