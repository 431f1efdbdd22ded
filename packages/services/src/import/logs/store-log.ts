import type { Day } from "@teachline/domain/calendar";
import type { RowProblem } from "@teachline/domain/refusal";
import { invalid } from "@teachline/domain/refusal";
import { grouped } from "@teachline/formats/faults";
import type { LogStream } from "@teachline/formats/logs/log-entry";
import { loadLogMatcher } from "../../evidence/load-log-matcher";
import { deriveDays } from "../../evidence/rederive-log-evidence";
import { enqueue } from "../../scoring/enqueue";
import type { ImportScope, Stored } from "../importer";
import { loadIsPast, PAST_RETENTION } from "../past-retention";
import type { Fate, Judge } from "./fate";
import { warnOfFeedOverlap } from "./feed-overlap";
import { createIdentifier, type IdentifiedAction } from "./identify-entries";
import { LogWriter } from "./log-writer";
import { SetAside } from "./set-aside";
import { IgnoredTally } from "./tallies";
import { WaitingRoom } from "./waiting-room";

const ASIDE_ROWS = 10_000;
const MAX_BAD_ROWS = 250_000;

/**
 * Streams a log into the import's transaction. What a feed may wait for is locked as late as can be: the weeks as their
 * evidence is derived, and after them the people on the waiting list.
 */
export async function storeLog<Who>(scope: ImportScope, log: LogStream<Who>, judge: Judge<Who>): Promise<Stored> {
  const { context, tx, settings, importId } = scope;
  const writer = new LogWriter(tx, importId);
  const room = new WaitingRoom(tx, importId);
  const aside = new SetAside<IdentifiedAction[]>(tx);
  const ignored = new IgnoredTally();
  const { problems, fates } = await sortEntries(log, judge, await loadIsPast(scope, "logs"), {
    writer,
    room,
    aside,
    ignored,
  });
  const fateOf = (action: IdentifiedAction): Fate => fates[-action.teacherId - 1] as Fate;

  for await (const segment of aside.values()) {
    for (const action of segment) {
      const fate = fateOf(action);
      if ("teacherId" in fate) writer.add(Object.assign(action, fate));
      else if ("ignored" in fate) ignored.add(fate.ignored);
    }
    if (writer.isFull) await writer.flush();
  }
  await writer.flush();

  const notes = await warnOfFeedOverlap(tx, writer.days);
  const keywordsOf = await loadLogMatcher(context, tx, settings.modelId);
  const { added, repeated } = writer;
  const onProgress = (share: number): void => scope.progress(Math.round(share * added), added);
  await enqueue(tx, "bulk", await deriveDays(tx, writer.days, keywordsOf, importId, onProgress));

  for await (const segment of fates.some((fate) => "waits" in fate) ? aside.values() : []) {
    for (const action of segment) {
      const fate = fateOf(action);
      if ("waits" in fate) room.add(fate.waits, action);
    }
    await room.flush();
  }
  const held = await room.close();

  return {
    added,
    updated: 0,
    repeated,
    notes,
    waiting: held.waiting,
    problems: problems.concat(writer.problems),
    ignored: [...log.ignored(), ...ignored.list(), ...held.ignored],
    unmatchedActions: writer.actions.without(keywordsOf),
  };
}

type Places = { writer: LogWriter; room: WaitingRoom; aside: SetAside<IdentifiedAction[]>; ignored: IgnoredTally };

/**
 * Reads the file once, while PostgreSQL stores the segment before. An action whose teacher is not known is set aside
 * with -1 for a teacher if its fate is the first in `fates`, -2 if it is the second, and so on.
 */
async function sortEntries<Who>(
  log: LogStream<Who>,
  judge: Judge<Who>,
  isPast: (day: Day) => boolean,
  { writer, room, aside, ignored }: Places,
): Promise<{ problems: RowProblem[]; fates: Fate[] }> {
  const identify = createIdentifier();
  const problems: RowProblem[] = [];
  const decisions: (() => Fate)[] = [];
  const standIns = new Map<unknown, number>();
  function standIn(owner: unknown, decide: () => Fate): number {
    if (!standIns.has(owner)) standIns.set(owner, -decisions.push(decide));
    return standIns.get(owner) as number;
  }

  const later: IdentifiedAction[] = [];
  let writing: Promise<void> = Promise.resolve();
  async function send(write: () => Promise<void>): Promise<void> {
    await writing;
    writing = write();
    // Its failure is met at the next `await`.
    writing.catch(() => {});
  }

  try {
    for await (const batch of log.batches()) {
      // A copy, or the message would keep its piece of the file in memory.
      for (const problem of batch.problems) problems.push(structuredClone(problem));
      for (const entry of batch.rows) {
        const fate: ReturnType<Judge<Who>> = isPast(entry.day) ? { ignored: PAST_RETENTION } : judge(entry.who);
        if (typeof fate === "function") later.push(identify(entry, standIn(entry.who, fate)));
        else if ("teacherId" in fate) writer.add(identify(entry, fate.teacherId));
        else if ("ignored" in fate) ignored.add(fate.ignored);
        else if ("refused" in fate) problems.push({ row: entry.row, text: fate.refused });
        else
          later.push(
            identify(
              entry,
              standIn(room.seat(fate.waits), () => fate),
            ),
          );
      }
      if (problems[0] && problems.length > MAX_BAD_ROWS) throw tooManyBadRows(problems[0]);
      if (writer.isFull) await send(() => writer.flush());
      if (later.length >= ASIDE_ROWS) await send(() => aside.put(later.splice(0)));
    }
    if (later.length > 0) await send(() => aside.put(later));
  } finally {
    // Not even a rollback may overtake it on the transaction's one connection.
    await writing;
  }
  return { problems, fates: decisions.map((decide) => decide()) };
}

function tooManyBadRows({ row, text }: RowProblem): Error {
  return invalid(
    `The file has more than ${grouped(MAX_BAD_ROWS)} bad rows, so it was not read to its end. Row ${row}: ${text.en}`,
    `文件中有问题的行超过 ${grouped(MAX_BAD_ROWS)} 行，已停止读取。第 ${row} 行：${text.zh}`,
  );
}
