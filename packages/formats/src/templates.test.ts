import { expect, test } from "vitest";
import { readLogs } from "./read-logs";
import { readRoster } from "./read-roster";
import { readScores } from "./read-scores";
import { TEMPLATES } from "./templates";
import { file, OPTIONS, withoutNumbers } from "./testing/read-sample";

test("the templates read cleanly, and name only people on the roster", async () => {
  const staffIn = async (read, text) => withoutNumbers(await read(file(text), OPTIONS)).map(({ staffId }) => staffId);
  const named = [...(await staffIn(readScores, TEMPLATES.scores)), ...(await staffIn(readLogs, TEMPLATES.logs))];
  expect(named).toHaveLength(6);
  expect(await staffIn(readRoster, TEMPLATES.roster)).toEqual(expect.arrayContaining(named));
});
