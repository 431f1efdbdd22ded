import { shown, Unsettled } from "../faults";
import type { DateOrder, ReadOptions } from "../read-options";
import { fullYear, midnightMs, plainTime, YEAR_LAST } from "../values/parse-time";

type Example = { row: number; value: string };

const FIX = {
  en: "Set the date order to day-first or month-first, or write dates as 2026-03-05.",
  zh: "请将日期顺序设为“日在前”或“月在前”，或把日期写成 2026-03-05 的形式。",
};

/** Learns from a whole column whether `05/03/2026` starts with the day or the month. */
export class DateOrderSurvey {
  private dayFirst?: Example;
  private monthFirst?: Example;
  private mayBeMonthFirst = true;

  constructor(private readonly options: ReadOptions) {}

  see(value: string, row: number): void {
    const match = YEAR_LAST.exec(plainTime(value));
    if (!match) return;
    const [first, second, year] = [Number(match[1]), Number(match[2]), fullYear(match[3])];
    if (first > 12 && midnightMs(year, second, first) !== null) {
      this.mayBeMonthFirst = false;
      if (!this.mayStartWithYear(match)) this.dayFirst ??= { row, value };
    }
    if (second > 12 && midnightMs(year, first, second) !== null) this.monthFirst ??= { row, value };
  }

  /** `value` and `row` are the date that is waiting for the answer. */
  decide(value: string, row: number): DateOrder {
    const { dateOrder, datesSeen = {} } = this.options;
    datesSeen.any = true;
    const order = dateOrder ?? this.inferred(value, row);
    datesSeen.order = order;
    return order;
  }

  private inferred(value: string, row: number): DateOrder {
    const { dayFirst, monthFirst } = this;
    if (dayFirst && monthFirst) {
      throw new Unsettled(
        { choice: "dateOrder" },
        `The dates mix two orders: "${shown(dayFirst.value)}" in row ${dayFirst.row} has the day first, and "${shown(monthFirst.value)}" in row ${monthFirst.row} the month. ${FIX.en}`,
        `日期顺序不一致：第 ${dayFirst.row} 行的“${shown(dayFirst.value)}”日在前，第 ${monthFirst.row} 行的“${shown(monthFirst.value)}”月在前。${FIX.zh}`,
      );
    }
    if (dayFirst) return "day-first";
    if (monthFirst) return "month-first";
    const { rememberedDateOrder, datesSeen } = this.options;
    if (rememberedDateOrder && (rememberedDateOrder === "day-first" || this.mayBeMonthFirst)) {
      if (datesSeen) datesSeen.remembered = true;
      return rememberedDateOrder;
    }
    throw new Unsettled(
      { choice: "dateOrder" },
      `The date "${shown(value)}" in row ${row} can be read in more than one order, and no other row settles which. ${FIX.en}`,
      `第 ${row} 行的日期“${shown(value)}”有不止一种读法，其他行也无法确定顺序。${FIX.zh}`,
    );
  }

  /** `26/03/05` is 26 March 2005 in Britain and 5 March 2026 in China, so it settles nothing. */
  private mayStartWithYear([, first, second, last]: RegExpExecArray): boolean {
    const ms = last?.length === 2 ? midnightMs(fullYear(first), Number(second), Number(last)) : null;
    return ms !== null && fullYear(first) <= Number(this.options.today.slice(0, 4));
  }
}
