import { expect, test } from "vitest";
import { openCollege } from "../testing/open-college";
import { countUnread, listReminders } from "./list-reminders";
import { markRead } from "./mark-read";
import { remind } from "./remind";

async function openInbox(count) {
  const { context, as } = await openCollege();
  const [teacher, colleague] = [await as("007"), await as("T2")];
  const about = (number) => ({ personId: teacher.id, text: { en: `${number}`, zh: `${number}` }, path: "/" });
  await remind(
    context.db,
    Array.from({ length: count }, (_, number) => about(number)),
  );
  return { context, teacher, colleague };
}

test("an inbox pages through its owner's reminders, newest first, and is empty for anyone else", async () => {
  const { context, teacher, colleague } = await openInbox(23);
  const first = await listReminders(context, teacher, {});
  const second = await listReminders(context, teacher, { cursor: first.nextCursor });
  expect([...first.reminders, ...second.reminders].map(({ text }) => Number(text.en))).toEqual(
    [...Array(23).keys()].reverse(),
  );
  expect(second.nextCursor).toBeNull();
  expect((await listReminders(context, colleague, {})).reminders).toEqual([]);
});

test("only its owner marks a reminder as read, and marking all spares one that came later", async () => {
  const { context, teacher, colleague } = await openInbox(4);
  const [newest, seen, older] = (await listReminders(context, teacher, {})).reminders;
  await markRead(context, colleague, { upToId: newest.id });
  await markRead(context, teacher, { id: older.id });
  expect(await countUnread(context, teacher)).toBe(3);
  await markRead(context, teacher, { upToId: seen.id });
  expect(await countUnread(context, teacher)).toBe(1);
});
