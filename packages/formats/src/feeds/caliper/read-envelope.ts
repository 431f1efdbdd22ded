import { type FeedEvent, uuidOf } from "../feed-event";
import { badRequest, FeedRefusal, limitedList } from "../feed-refusal";
import { type Check, demand, type Fields, isObject, kind, object, text, textLike } from "../shape";
import { readTimestamp, timestamp } from "../timestamp";
import { type CaliperEvent, creditEvent, type Describe } from "./credit-event";

export const CALIPER_VERSION = "http://purl.imsglobal.org/ctx/caliper/v1p1";

const iri = textLike(/^\S/, "an IRI", " IRI");
const described = object({ id: iri }, { required: ["id"], open: true });
const entity: Check = (value) => (typeof value === "string" ? iri : described)(value);

const envelopeShape = object(
  { sensor: text, sendTime: timestamp, dataVersion: text, data: kind(Array.isArray, "a list", "数组") },
  { required: ["sensor", "sendTime", "dataVersion", "data"], open: true },
);
const eventShape = object(
  { id: iri, actor: entity, action: text, object: entity, eventTime: timestamp },
  { required: ["id", "actor", "action", "object", "eventTime"], open: true },
);

const isEvent = (item: unknown): boolean =>
  isObject(item) && typeof item.type === "string" && item.type.endsWith("Event");

/** The events of a Caliper 1.1 envelope. Its entities serve only to fill in the events that name them by IRI. */
export function readEnvelope(body: unknown): FeedEvent[] {
  if (isEvent(body)) throw badRequest("An event must come in a Caliper envelope.", "事件必须放在 Caliper 信封中发送。");
  const { dataVersion, data } = demand<Fields>(envelopeShape, body, () => ({ en: "The envelope", zh: "信封" }));
  if (dataVersion !== CALIPER_VERSION) {
    throw new FeedRefusal(422, {
      en: `dataVersion must be ${CALIPER_VERSION}.`,
      zh: `dataVersion 必须是 ${CALIPER_VERSION}。`,
    });
  }
  const events: CaliperEvent[] = [];
  const entities = new Map<unknown, Fields>();
  for (const [index, item] of limitedList(data).entries()) {
    const subject = () => ({ en: `Item ${index + 1} of data`, zh: `data 的第 ${index + 1} 项` });
    if (isEvent(item)) events.push(demand(eventShape, item, subject));
    else entities.set(demand<Fields>(described, item, subject).id, item as Fields);
  }
  const describe: Describe = (named) => (isObject(named) ? named : (entities.get(named) ?? { id: named }));
  return events.map((event) => {
    const id = uuidOf(`caliper ${event.id.toLowerCase()}`);
    return {
      id,
      fingerprint: id,
      time: readTimestamp(event.eventTime),
      ...creditEvent(event, describe),
    };
  });
}
