import { Refusal } from "@teachline/domain/refusal";

const REPEAT_MS = 60_000;

/** Progress and errors go to standard error, which leaves standard output to results. */
export function log(line: string): void {
  console.error(line);
}

/** The innermost cause: the wrapper around a failed query quotes its parameters, which are personal data. */
export function describeError(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (!(error instanceof Error)) return String(error);
  if (error.cause) return describeError(error.cause);
  // The system's and the database's errors have a code, and a stack that says nothing about them.
  return "code" in error ? `${error.message} (${error.code})` : (error.stack ?? error.message);
}

const loggedAtMs = new Map<string, number>();

/** Logs a failure that may recur many times a second, at most once a minute. */
export function logFailure(error: unknown): void {
  const text = describeError(error);
  const now = Date.now();
  for (const [earlier, at] of loggedAtMs) if (now - at > REPEAT_MS) loggedAtMs.delete(earlier);
  if (loggedAtMs.has(text)) return;
  loggedAtMs.set(text, now);
  log(text);
}
