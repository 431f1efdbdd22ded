export type Clock = () => number;

/** Unwinds a search that has reached a limit. */
export class LimitReached extends Error {
  constructor(readonly limit: "time" | "terms") {
    super(`The search reached its limit of ${limit}.`);
  }
}

/** About a tenth of a millisecond of work. */
const STEPS_BETWEEN_LOOKS = 20_000;

export class Deadline {
  private steps = 0;

  private constructor(
    private readonly atMs: number,
    private readonly nowMs: Clock,
  ) {}

  static after(durationMs: number, nowMs: Clock = () => performance.now()): Deadline {
    return new Deadline(nowMs() + durationMs, nowMs);
  }

  get passed(): boolean {
    return this.nowMs() > this.atMs;
  }

  /** An earlier deadline, after this fraction of the time that is left. */
  share(fraction: number): Deadline {
    return Deadline.after((this.atMs - this.nowMs()) * fraction, this.nowMs);
  }

  /** Counts steps of an inner loop, and now and then looks at the clock. */
  spend(steps: number): void {
    this.steps += steps + 1;
    if (this.steps < STEPS_BETWEEN_LOOKS) return;
    this.steps = 0;
    if (this.passed) throw new LimitReached("time");
  }
}
