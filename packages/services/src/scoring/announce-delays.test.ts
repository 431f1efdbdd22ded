import { listen } from "@teachline/db/listen";
import { expect, onTestFinished, test } from "vitest";
import { NOTICE_CHANNEL } from "../live/announce";
import { openCollege } from "../testing/open-college";
import { announceDelays } from "./announce-delays";
import { enqueue } from "./enqueue";

test("late teachers are told a few at a time and once each: live saves first, then from the end of the queue", async () => {
  const college = await openCollege();
  const { db } = college.context;
  const told = [];
  await new Promise((onListening) => {
    const onMessage = (payload) => told.push(JSON.parse(payload).teacherIds);
    onTestFinished(listen(college.url, NOTICE_CHANNEL, { onMessage, onListening }));
  });
  const [a, b, c, d] = await Promise.all(["007", "T2", "T3", "T4"].map((staffId) => college.id(staffId)));
  const queue = (lane, teacherId) => enqueue(db, lane, [{ teacherId, fromDay: null }]);
  const runAt = (time) => college.rows(`update scoring_queue set run_at = now() + interval '${time}'`);
  const turn = announceDelays(db, 3);

  await queue("live", a);
  for (const id of [b, c, d, d]) await queue("bulk", id);
  await runAt("1 hour");
  await turn();
  await runAt("-1 second");
  for (let turns = 0; turns < 3; turns++) await turn();
  await college.rows("delete from scoring_queue");
  await turn();
  await queue("live", c);
  await runAt("-1 second");
  await turn();
  await expect.poll(() => told).toEqual([[a, d, c], [b], [c]]);
});
