import type { ComponentProps, ReactNode } from "react";
import { Select } from "./field";

export function timeZonesWith(zone: string): string[] {
  return [...new Set([zone, "UTC", ...Intl.supportedValuesOf("timeZone")])].sort();
}

/** Renders in the browser only: the server's list of zones may differ. */
export function TimeZoneSelect({
  defaultValue,
  ...rest
}: ComponentProps<"select"> & { defaultValue: string }): ReactNode {
  return (
    <Select defaultValue={defaultValue} {...rest}>
      {timeZonesWith(defaultValue).map((zone) => (
        <option key={zone}>{zone}</option>
      ))}
    </Select>
  );
}
