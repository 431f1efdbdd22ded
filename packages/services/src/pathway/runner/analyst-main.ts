// The process that does one job after another, until its parent lets it go.

import type { Localized } from "@teachline/domain/locale";
import { Refusal } from "@teachline/domain/refusal";
import { JOBS, type JobName } from "./jobs";

export type Request = { name: JobName; input: unknown };
export type Reply = { value: unknown } | { refusal: Localized } | { failure: string };

async function answer({ name, input }: Request): Promise<Reply> {
  try {
    return { value: await JOBS[name](input as never) };
  } catch (error) {
    return error instanceof Refusal ? { refusal: error.text } : { failure: String(error) };
  }
}

process.on("message", async (request: Request) => process.send?.(await answer(request)));
process.once("disconnect", () => process.exit());
