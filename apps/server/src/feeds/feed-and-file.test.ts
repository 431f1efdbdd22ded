import { account, statement } from "@teachline/formats/testing/feed-samples";
import { moodleLog } from "@teachline/formats/testing/moodle-logs";
import { OPERATOR } from "@teachline/services/access/actor";
import { undoImport } from "@teachline/services/import/undo/undo-import";
import { expect, test } from "vitest";
import { serveFeed } from "../testing/feed-sender";

const roster = "staff_id,name,platform_id\nT2,Teacher Two,58\n900,Teacher Nine,59\n901,Teacher Ten,";
const actor = account("58");
const sent = (...times) => times.map((time) => statement({ actor, timestamp: `2026-03-25T${time}Z` }));
const downloaded = (...times) =>
  moodleLog(
    times.map((time, on) => ({ at: `2026-03-25 ${time}`, on })),
    { times: "minutes" },
  );

test.each(["feed", "file"])("what a feed and a download both bring counts once, the %s coming first", async (first) => {
  const feed = await serveFeed({ roster });
  const post = () => feed.post(sent("10:00:05", "10:00:40", "11:00:00", "16:00:00"));
  if (first === "feed") await post();
  const { importId } = await feed.import(
    "logs",
    downloaded("08:00:00", "10:00:05", "10:00:40", "11:00:00", "11:00:30"),
  );
  if (first === "file") await post();
  expect(await feed.uses()).toBe(6);

  await undoImport(feed.context, OPERATOR, { importId });
  expect(await feed.uses()).toBe(4);
});

test("a student whose number on the platform is a teacher's staff id gives that teacher nothing", async () => {
  const feed = await serveFeed({ roster });
  const post = (id, name, day) =>
    statement({
      actor: { ...account(id), name },
      object: { id: "https://lms.example.org/1", definition: { type: "https://example.org/types/discussion" } },
      timestamp: `2026-03-${day}T10:00:00Z`,
    });
  await feed.post([post("900", "A Student", 21), post("900", "Teacher Nine", 22), post("901", "T. Ten", 23)]);
  expect(await feed.actions()).toEqual(["900 2026-03-22 discussion created", "901 2026-03-23 discussion created"]);
});
