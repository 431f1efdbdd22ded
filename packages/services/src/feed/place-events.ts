import type { Database } from "@teachline/db/connect";
import { type Day, dayFromNumber, dayNumber, MS_PER_DAY } from "@teachline/domain/calendar";
import type { Identity } from "@teachline/domain/identity";
import type { Doer, FeedEvent } from "@teachline/formats/feeds/feed-event";
import { EARLIEST_YEAR } from "@teachline/formats/limits";
import { canonicalClock } from "@teachline/formats/table/time-column";
import { memoize } from "@teachline/formats/values/memoize";
import { type Zone, zoneNamed } from "@teachline/formats/values/zone";
import { cachedForAccess } from "../access/access-cache";
import { type Context, oncePerDatabase } from "../context";
import type { LogAction } from "../evidence/add-log-actions";
import { readSettings } from "../installation/read-settings";
import { digestIdentities, loadMatcher, loadNumbered, type Matcher } from "../people/identities";

export type HeldAction = Omit<LogAction, "teacherId"> & { identity: Identity };

/** Where an event goes if it is new. */
export type Placed = { event: FeedEvent } & (
  | { outcome: "students" | "unused" | "voided" }
  /** `alias` is what the platform calls the teacher, who was recognised by something that it sends only sometimes. */
  | { outcome: "stored"; action: LogAction; alias?: Identity }
  | { outcome: "waiting"; action: HeldAction; label?: string }
);

const EARLIEST_MS = dayNumber(`${EARLIEST_YEAR}-01-01`) * MS_PER_DAY;
/** A sender's clock, or its idea of its zone, may be ahead by this much. */
const GRACE_MS = MS_PER_DAY;

const dayOf = memoize(dayFromNumber);

type Roster = { digest: string; match: Matcher; numbered: Set<number> };

const lastRead = oncePerDatabase((): { roster?: Roster } => ({}));

/** A large roster takes a good part of a second to read, so it is read again only if it has changed. */
async function loadRoster(context: Context, tx: Database): Promise<Roster> {
  const [last, digest] = [lastRead(context), await digestIdentities(tx)];
  if (last.roster?.digest !== digest)
    last.roster = { digest, match: await loadMatcher(tx), numbered: await loadNumbered(tx) };
  return last.roster;
}

const college = cachedForAccess(async (context) => ({
  ...(await context.db.transaction((tx) => loadRoster(context, tx), { isolationLevel: "repeatable read" })),
  zone: zoneNamed((await readSettings(context)).timeZone),
}));

export async function placeEvents(context: Context, keyId: number, events: FeedEvent[]): Promise<Placed[]> {
  const { match, numbered, zone } = await college(context);
  const nowMs = context.now().getTime();
  return events.map((event): Placed => {
    const { doer, act, voids, id: eventId, fingerprint } = event;
    if (voids) return { event, outcome: "voided" };
    if (doer === null) return { event, outcome: "unused" };
    if (doer === "student") return { event, outcome: "students" };
    const [identity] = doer.identities;
    const known = match([identity]);
    const teacherId = known ?? recognise(match, numbered, doer);
    if (teacherId === null && !act?.teachersOnly) return { event, outcome: "students" };
    const moment = momentOf(event.time, zone, nowMs);
    if (!act || !moment) return { event, outcome: "unused" };
    const { time, clock, day } = moment;
    const { action } = act;
    if (teacherId === null) {
      const held = { identity, time, clock, day, action, fingerprint, keyId, eventId };
      return { event, outcome: "waiting", action: held, label: doer.name };
    }
    const alias = known === null && doer.varies ? identity : undefined;
    return {
      event,
      outcome: "stored",
      action: { teacherId, time, clock, day, action, fingerprint, keyId, eventId },
      alias,
    };
  });
}

function recognise(match: Matcher, numbered: Set<number>, { identities, name, doubtfulStaffId }: Doer): number | null {
  const named = name ? match([{ kind: "name", value: name }]) : null;
  if (doubtfulStaffId !== undefined)
    return named === match([{ kind: "staff-id", value: doubtfulStaffId }]) ? named : null;
  const personId = match(identities.slice(1));
  // A bare number may be a student's on the platform, if the teacher with that staff id has another number and name.
  const isBareNumber = identities.every(({ value }) => value === identities[0].value && /^[1-9]\d*$/.test(value));
  return personId !== null && isBareNumber && name && numbered.has(personId) && named !== personId ? null : personId;
}

function momentOf(time: FeedEvent["time"], zone: Zone, nowMs: number): { time: Date; clock: string; day: Day } | null {
  if (time === "unreadable") return null;
  const { wallMs, offsetMs } = time === "on-arrival" ? { wallMs: nowMs, offsetMs: 0 } : time;
  if (wallMs < EARLIEST_MS) return null;
  const instantMs = offsetMs === null ? zone.instantAt(wallMs) : wallMs - offsetMs;
  if (instantMs > nowMs + GRACE_MS) return null;
  const day = dayOf(Math.floor(zone.wallAt(Math.min(instantMs, nowMs)) / MS_PER_DAY));
  return {
    time: new Date(instantMs),
    clock: canonicalClock({ instantMs, wallMs, day, hasOffset: offsetMs !== null }),
    day,
  };
}
