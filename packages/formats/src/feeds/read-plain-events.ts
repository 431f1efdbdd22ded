import { cleanText } from "../values/clean-text";
import { type FeedEvent, refuseRepeatedIds, uuidOf } from "./feed-event";
import { limitedList } from "./feed-refusal";
import { MAX_ACTION_CHARS } from "./limits";
import { demand, kind, object } from "./shape";
import { readTimestamp, timeKey, timestamp } from "./timestamp";

type PlainEvent = { staff_id: string; time: string; action: string; id?: string | number };

const isLine = (value: unknown): boolean =>
  typeof value === "string" &&
  value.length <= MAX_ACTION_CHARS &&
  !/\p{Surrogate}/u.test(value) &&
  cleanText(value) !== "";
const line = kind(isLine, `text of 1 to ${MAX_ACTION_CHARS} characters`, ` 1 至 ${MAX_ACTION_CHARS} 个字符的文本`);

const plainEvent = object(
  {
    staff_id: line,
    time: timestamp,
    action: line,
    id: (value) => (Number.isSafeInteger(value) ? undefined : line(value)),
  },
  { required: ["staff_id", "time", "action"], open: true },
);

/** Events with the columns of the log file. As there, an id need be unique only among one teacher's. */
export function readPlainEvents(body: unknown): FeedEvent[] {
  const ownIds: (string | undefined)[] = [];
  const events = limitedList(body).map((item, index): FeedEvent => {
    const event = demand<PlainEvent>(plainEvent, item, () => ({
      en: `Event ${index + 1}`,
      zh: `第 ${index + 1} 条事件`,
    }));
    const [staffId, action] = [cleanText(event.staff_id), cleanText(event.action)];
    const id = event.id === undefined ? undefined : uuidOf(JSON.stringify(["plain id", staffId, String(event.id)]));
    const fingerprint = uuidOf(JSON.stringify(["plain", id, staffId, timeKey(event.time), action.toLowerCase()]));
    ownIds.push(id);
    return {
      id: id ?? fingerprint,
      fingerprint,
      time: readTimestamp(event.time),
      doer: { identities: [{ kind: "staff-id", value: staffId }] },
      act: { action, teachersOnly: true },
    };
  });
  refuseRepeatedIds(ownIds);
  return events;
}
