import { openOwnLog } from "../logs/open-own-log";

/** All that a log's batches hold. */
export async function wholeLog(log) {
  const parsed = { rows: [], problems: [] };
  for await (const { rows, problems } of log.batches()) {
    parsed.rows.push(...rows);
    parsed.problems.push(...problems);
  }
  return parsed;
}

export async function readLogs(bytes, options) {
  const { rows, problems } = await wholeLog(await openOwnLog(bytes, options));
  return { rows: rows.map(({ who, ...rest }) => ({ staffId: who, ...rest })), problems };
}
