import type { ComponentProps, ReactNode } from "react";
import { Select } from "./field";

/** Renders in the browser only: the server's list of zones may differ. */
export function TimeZoneSelect({
  defaultValue,
  ...rest
}: ComponentProps<"select"> & { defaultValue: string }): ReactNode {
  const zones = [...new Set([defaultValue, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
  return (
    <Select defaultValue={defaultValue} {...rest}>
      {zones.map((zone) => (
        <option key={zone}>{zone}</option>
      ))}
    </Select>
  );
}
