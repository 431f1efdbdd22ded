import type { Day } from "@teachline/domain/calendar";
import type { ReadOptions } from "./read-options";
import type { Cells, Column } from "./table/column";
import { TimeColumn } from "./table/time-column";
import { byName } from "./values/clean-text";

/** `day` is the first day away; null if the file does not say. */
export type Leaving = { day: Day | null };

export const standingNamed = byName({
  active: "current, employed, enabled, on leave, 在职, 在岗, 在编, 在任, 正常, 返聘, 退休返聘, 启用",
  left: "inactive, former, resigned, retired, terminated, departed, deceased, disabled, 离职, 已离职, 辞职, 退休, 已退休, 离休, 调出, 调离, 离校, 解聘, 不在职, 停用, 去世",
});

/** Reads from a status and a leaving date whether someone has left. A date still to come says not yet. */
export function leavingReader(
  status: Column,
  leftOn: Column,
  options: ReadOptions,
): { survey(cells: Cells, row: number): void; read(cells: Cells, row: number): Leaving | undefined } {
  const dates = leftOn.exists ? new TimeColumn(leftOn, { ...options, today: "9999-12-31" }) : null;
  return {
    survey: (cells, row) => dates?.survey(cells, row),
    read(cells, row) {
      const standing = standingNamed(status.peek(cells));
      // Someone who was hired again often keeps their old leaving date.
      if (standing === "active") return undefined;
      if (!dates || /^[-—/无]?$/.test(leftOn.peek(cells))) return standing ? { day: null } : undefined;
      const { day } = dates.read(cells, row);
      return day <= options.today ? { day } : undefined;
    },
  };
}
