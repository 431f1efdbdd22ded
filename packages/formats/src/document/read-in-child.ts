import { Refusal } from "@teachline/domain/refusal";
import { forkHelper } from "../fork-helper";
import type { Job, Outcome } from "./reader-main";
import { documentRefusal } from "./refusals";

let queue: Promise<unknown> = Promise.resolve();

/** Parsing would hold up every request for seconds, and keep its memory. One file is read at a time. */
export function readInChild(job: Job): Promise<string> {
  const text = queue.then(() => run(job));
  queue = text.catch(() => {});
  return text;
}

function run(job: Job): Promise<string> {
  const child = forkHelper(import.meta.url, { source: "reader-main.ts", bundle: "teachline-documents.js" });
  return new Promise((resolve, reject) => {
    child.once("message", (outcome: Outcome) => {
      if ("text" in outcome) resolve(outcome.text);
      else reject(new Refusal("invalid", outcome.refusal));
      child.disconnect();
    });
    child.on("error", reject);
    child.once("exit", (code, signal) =>
      reject(signal ? documentRefusal("costly") : new Error(`The document reader ended with code ${code}.`)),
    );
    child.send(job);
  });
}
