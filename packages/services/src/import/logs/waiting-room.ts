import type { Database } from "@teachline/db/connect";
import type { Identity } from "@teachline/domain/identity";
import type { Ignored } from "@teachline/domain/import-plan";
import type { LogAction } from "../../evidence/add-log-actions";
import { holdActions } from "../../people/held-rows";
import { fullKey, noteUnmatched } from "../../people/identities";
import type { Waiter } from "./fate";

const DISMISSED = { en: "By people who are marked as not being teachers.", zh: "已标记为“不是教师”的人员的操作。" };
const NO_ROOM = {
  en: "By unmatched people, beyond what can be held. Match them, and import the file again.",
  zh: "未匹配人员的操作超出了可暂存的数量。请先完成匹配，再重新导入此文件。",
};

/** Holds the actions of one import's unmatched people, and lists those people at its end. */
export class WaitingRoom {
  private readonly seats = new Map<string, Waiter & { rows: number }>();
  private readonly seatOf = new WeakMap<Waiter, Waiter & { rows: number }>();
  private unsent: (Omit<LogAction, "teacherId"> & { identity: Identity })[] = [];
  private readonly totals = { waiting: 0, dismissed: 0, overflow: 0 };

  constructor(
    private readonly tx: Database,
    private readonly importId: number,
  ) {}

  /** The same object for every spelling of one identity. */
  seat(waiter: Waiter): Waiter & { rows: number } {
    const known = this.seatOf.get(waiter);
    if (known) return known;
    const key = fullKey(waiter.identity);
    const seat = this.seats.get(key) ?? { ...waiter, rows: 0 };
    this.seats.set(key, seat);
    this.seatOf.set(waiter, seat);
    return seat;
  }

  add(waiter: Waiter, { time, clock, day, action, fingerprint }: LogAction): void {
    this.seat(waiter).rows += 1;
    this.unsent.push({ identity: waiter.identity, time, clock, day, action, fingerprint });
  }

  async flush(): Promise<void> {
    const { held, repeated, dismissed, overflow } = await holdActions(this.tx, this.unsent, this.importId);
    this.unsent = [];
    this.totals.waiting += held + repeated;
    this.totals.dismissed += dismissed;
    this.totals.overflow += overflow;
  }

  async close(): Promise<{ waiting: number; ignored: Ignored[] }> {
    const { importId } = this;
    await noteUnmatched(
      this.tx,
      [...this.seats.values()].map((seat) => ({ ...seat, importId })),
    );
    const { waiting, dismissed, overflow } = this.totals;
    return {
      waiting,
      ignored: [
        { reason: DISMISSED, count: dismissed },
        { reason: NO_ROOM, count: overflow },
      ],
    };
  }
}
