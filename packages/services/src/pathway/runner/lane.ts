import type { ChildProcess } from "node:child_process";
import { Refusal } from "@teachline/domain/refusal";
import type { Actor } from "../../access/actor";
import type { KeyHolder } from "../../key/check-key";
import type { Reply, Request } from "./analyst-main";
import type { JobInput, JobName, JobOutput } from "./jobs";
import { startAnalyst } from "./start-analyst";

/** A reader moves a cut-off many times in a row, and should not wait for a new process each time. */
const IDLE_MS = 60_000;

export type Caller = Actor | KeyHolder;

type Limits = {
  maxWaiting: number;
  maxWaitingEach: number;
  /** A search watches its own time limit. This ends the process of one that does not. */
  stopAfterMs: number;
  /** Whether a running job is stopped when its caller goes. A quick one ends sooner than a new process starts. */
  interrupts: boolean;
};

type Task = { request: Request; owner: string; resolve(value: never): void; reject(error: unknown): void };

/** One child process that does one job at a time, with a queue of limited length in which callers take turns. */
export class Lane {
  private readonly waiting: Task[] = [];
  private running: Task | undefined;
  private child: ChildProcess | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly limits: Limits) {}

  /** A job whose caller has gone leaves the queue, or is stopped. */
  async run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    caller: Caller,
    signal?: AbortSignal,
  ): Promise<JobOutput<Name>> {
    if (signal?.aborted) throw withdrawn();
    const owner = "keyId" in caller ? `key ${caller.keyId}` : `person ${caller.id}`;
    const own = this.waiting.filter((task) => task.owner === owner);
    if (this.waiting.length >= this.limits.maxWaiting || own.length >= this.limits.maxWaitingEach) throw busy();
    return await new Promise<JobOutput<Name>>((resolve, reject) => {
      const task = { request: { name, input }, owner, resolve, reject };
      signal?.addEventListener("abort", () => this.withdraw(task), { once: true });
      this.waiting.push(task);
      if (!this.running) this.next();
    });
  }

  private withdraw(task: Task): void {
    if (task === this.running && this.limits.interrupts) this.stop(withdrawn());
    else if (this.waiting.includes(task)) this.waiting.splice(this.waiting.indexOf(task), 1)[0]?.reject(withdrawn());
  }

  private next(): void {
    clearTimeout(this.timer);
    const justServed = ({ owner }: Task): number => Number(owner === this.running?.owner);
    this.waiting.sort((a, b) => justServed(a) - justServed(b));
    this.running = this.waiting.shift();
    if (!this.running) {
      this.timer = setTimeout(() => this.endChild(), IDLE_MS).unref();
      return;
    }
    const { stopAfterMs } = this.limits;
    this.timer = setTimeout(() => this.stop(overran(stopAfterMs)), stopAfterMs);
    try {
      this.child ??= this.startChild();
      this.child.send(this.running.request);
    } catch (error) {
      this.stop(error);
    }
  }

  private startChild(): ChildProcess {
    const child = startAnalyst();
    // One that has been replaced may still be heard from.
    const whileCurrent =
      <Event>(handle: (event: Event) => void) =>
      (event: Event) =>
        this.child === child && handle(event);
    child.on(
      "message",
      whileCurrent((reply: Reply) => this.settle(reply)),
    );
    child.on(
      "error",
      whileCurrent((error: Error) => this.stop(error)),
    );
    child.once(
      "exit",
      whileCurrent((code: number | null) =>
        this.stop(code === null ? tooLarge() : new Error(`The analysis process ended with code ${code}.`)),
      ),
    );
    return child;
  }

  private settle(reply: Reply): void {
    if ("value" in reply) this.running?.resolve(reply.value as never);
    else this.running?.reject("refusal" in reply ? new Refusal("invalid", reply.refusal) : new Error(reply.failure));
    this.next();
  }

  private stop(reason: unknown): void {
    this.endChild();
    this.running?.reject(reason);
    this.next();
  }

  private endChild(): void {
    this.child?.kill("SIGKILL");
    this.child = undefined;
  }
}

function busy(): Refusal {
  return new Refusal("throttled", {
    en: "Too many analyses are waiting. Try again in a minute.",
    zh: "排队中的分析过多，请过一分钟再试。",
  });
}

function withdrawn(): Refusal {
  return new Refusal("conflict", { en: "The analysis was cancelled.", zh: "分析已取消。" });
}

function overran(limitMs: number): Refusal {
  return new Refusal("invalid", {
    en: `This was stopped at the limit of ${limitMs / 1000} seconds, and has no result. Use fewer conditions or cases, or the command “teachline qca”.`,
    zh: `计算已达到 ${limitMs / 1000} 秒的上限而中止，没有结果。请减少条件或案例，或使用 teachline qca 命令。`,
  });
}

function tooLarge(): Refusal {
  return new Refusal("invalid", {
    en: "This was stopped, most likely for want of memory, and has no result. Use fewer conditions or cases.",
    zh: "计算已中止，没有结果，很可能是内存不足。请减少条件或案例。",
  });
}
