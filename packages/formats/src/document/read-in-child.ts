import { fork } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Refusal } from "@teachline/domain/refusal";
import type { Job, Outcome } from "./reader-main";
import { documentRefusal } from "./refusals";

const FROM_SOURCE = import.meta.url.endsWith(".ts");

let queue: Promise<unknown> = Promise.resolve();

/** Parsing would hold up every request for seconds, and keep its memory. One file is read at a time. */
export function readInChild(job: Job): Promise<string> {
  const text = queue.then(() => run(job));
  queue = text.catch(() => {});
  return text;
}

function run(job: Job): Promise<string> {
  const entry = join(import.meta.dirname, FROM_SOURCE ? "reader-main.ts" : "teachline-documents.js");
  const child = fork(entry, {
    execArgv: FROM_SOURCE ? ["--import", pathToFileURL(createRequire(entry).resolve("tsx")).href] : [],
    env: { NODE_ENV: "production" },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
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
