import { type Day, dayFromNumber, dayNumber, MS_PER_DAY } from "@teachline/domain/calendar";
import { EARLIEST_YEAR } from "../limits";
import type { ReadOptions } from "../read-options";
import { memoize } from "../values/memoize";
import { MS_PER_MINUTE, parseTime } from "../values/parse-time";
import { type Zone, zoneNamed } from "../values/zone";
import type { Cells, Column } from "./column";
import { DateOrderSurvey } from "./date-order";

export type Moment = { instantMs: number; day: Day; wallMs: number; hasOffset: boolean };

const EARLIEST_DAY = dayNumber(`${EARLIEST_YEAR}-01-01`);
/** The writer's clock may be in a zone where it is already tomorrow. */
const GRACE_DAYS = 1;

const dayOf = memoize(dayFromNumber);
const padded = (value: number, width: number): string => String(value).padStart(width, "0");
const minuteOf = memoize((minutes: number) => `T${padded(Math.floor(minutes / 60), 2)}:${padded(minutes % 60, 2)}:`);
const secondOf = memoize((ms: number) => `${padded(Math.floor(ms / 1000), 2)}.${padded(ms % 1000, 3)}`);

/** ISO 8601 to the millisecond: the UTC instant, with `Z`, if an offset was written, and else the wall time. */
export function canonicalClock({ instantMs, wallMs, hasOffset }: Moment): string {
  // Several times faster than `toISOString`.
  const ms = hasOffset ? instantMs : wallMs;
  const day = Math.floor(ms / MS_PER_DAY);
  const sinceMidnight = ms - day * MS_PER_DAY;
  const minutes = Math.floor(sinceMidnight / MS_PER_MINUTE);
  return dayOf(day) + minuteOf(minutes) + secondOf(sinceMidnight - minutes * MS_PER_MINUTE) + (hasOffset ? "Z" : "");
}

/** A column of dates or times in the past. Survey every row before reading any. */
export class TimeColumn {
  private readonly zone: Zone;
  private readonly fileZone: Zone;
  private readonly orders: DateOrderSurvey;
  private readonly latestDay: number;
  /** Bare dates repeat, so each is parsed once. Times rarely do. */
  private readonly dates = new Map<string, Moment>();

  constructor(
    private readonly column: Column,
    private readonly options: ReadOptions,
  ) {
    this.zone = zoneNamed(options.timeZone);
    this.fileZone = options.fileTimeZone ? zoneNamed(options.fileTimeZone) : this.zone;
    this.orders = new DateOrderSurvey(options);
    if (options.datesSeen) options.datesSeen.any = true;
    this.latestDay = dayNumber(options.today) + GRACE_DAYS;
  }

  survey(cells: Cells, row: number): void {
    if (!this.options.dateOrder) this.orders.see(this.column.peek(cells), row);
  }

  read(cells: Cells, row: number): Moment {
    const text = this.column.required(cells);
    const moment = this.dates.get(text) ?? this.parse(text, cells, row);
    if (moment.wallMs % MS_PER_DAY === 0) this.dates.set(text, moment);
    return moment;
  }

  private parse(text: string, cells: Cells, row: number): Moment {
    const written = parseTime(text, () => this.orders.decide(text, row), this.options.from1904);
    if (!written) {
      throw this.column.fault(
        cells,
        "is not a real date or time. Write it as 2026-03-05, 2026-03-05 14:30 or 2026-03-05T14:30+08:00.",
        "不是有效的日期或时间。请写成 2026-03-05、2026-03-05 14:30 或 2026-03-05T14:30+08:00 的形式。",
      );
    }
    const { wallMs, offsetMs } = written;
    // A bare date is that day in any zone.
    const zone = wallMs % MS_PER_DAY === 0 && !/[:：时点]/.test(text) ? this.zone : this.fileZone;
    const instantMs = offsetMs === null ? zone.instantAt(wallMs) : wallMs - offsetMs;
    const day = Math.floor(
      (offsetMs === null && zone === this.zone ? wallMs : this.zone.wallAt(instantMs)) / MS_PER_DAY,
    );
    if (day < EARLIEST_DAY) throw this.column.fault(cells, `is before ${EARLIEST_YEAR}.`, `早于 ${EARLIEST_YEAR} 年。`);
    if (day > this.latestDay) {
      const { today } = this.options;
      throw this.column.fault(cells, `is in the future: today is ${today}.`, `晚于今天（${today}）。`);
    }
    return { instantMs, day: dayOf(day), wallMs, hasOffset: offsetMs !== null };
  }
}
