import { KEYWORDS } from "@teachline/domain/keywords";
import { findTarget } from "@teachline/domain/targets";
import { TRAINING_LIMITS } from "@teachline/domain/training";
import { shown } from "../faults";
import type { Cells, Column } from "../table/column";
import type { NumberColumns } from "../table/number-columns";

export function readKeywordList(cells: Cells, column: Column): string[] {
  const names = column
    .optional(cells, TRAINING_LIMITS.outline)
    .split(/[;；,，]/)
    .map((name) => name.trim());
  const ids = names.filter(Boolean).map((name) => {
    const id = findTarget(name);
    if (id && KEYWORDS.some((keyword) => keyword.id === id)) return id;
    throw column.fault(cells, `holds “${shown(name)}”, which is not a keyword.`, `中的“${shown(name)}”不是关键词。`);
  });
  const most = TRAINING_LIMITS.keywords;
  if (ids.length > most) throw column.fault(cells, `has more than ${most} keywords.`, `超过 ${most} 个关键词。`);
  return [...new Set(ids)];
}

export function readHours(cells: Cells, column: Column, numbers: NumberColumns): number {
  const [hours, most] = [numbers.read(cells, column), TRAINING_LIMITS.hours];
  if (hours < 0 || hours > most) throw column.fault(cells, `is not between 0 and ${most}.`, `不在 0 至 ${most} 之间。`);
  return hours;
}
