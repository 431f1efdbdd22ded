import { integers, select } from "@teachline/db/query";
import { courseExports } from "@teachline/db/schema/logs";
import type { Day } from "@teachline/domain/calendar";
import type { Localized } from "@teachline/domain/locale";
import { nameKey } from "@teachline/domain/name-key";
import type { LogTime } from "@teachline/formats/logs/log-entry";
import { sql } from "drizzle-orm";
import { createFingerprinter } from "../../evidence/fingerprint";
import { loadLogMatcher } from "../../evidence/load-log-matcher";
import { deleteLogActions, deriveDays } from "../../evidence/rederive-log-evidence";
import { enqueue } from "../../scoring/enqueue";
import type { ImportScope, Stored } from "../importer";
import { loadIsPast, PAST_RETENTION } from "../past-retention";
import { LogWriter } from "./log-writer";

export type CourseExport = {
  /** The fingerprint of its platform, term, course and class. */
  series: string;
  exportedOn: Day;
  teacherIds: number[];
  covers: string[];
  /** `isDated` is false if the time is the user's answer, and not the workbook's. */
  items: { action: string; title: string; time: LogTime; isDated: boolean }[];
};

type Standing = { teacherId: number; fingerprint: string; action: string; clock: string };

const SUPERSEDED = {
  en: "In an older export than the one that is stored, which no longer has them.",
  zh: "此文件早于已导入的版本，而较新的版本中已没有这些内容。",
};

/**
 * Exports of one class are cumulative, so the latest stands, for the kinds of action that it covers. An item is known by
 * its title, as its date may be learnt only later. An older export adds only kinds of which nothing is stored.
 */
export async function storeCourseExport(scope: ImportScope, sent: CourseExport): Promise<Stored> {
  const { context, tx, settings, importId } = scope;
  const { series, exportedOn, covers } = sent;
  const earlier = await select<{ id: number; exportedOn: Day }>(
    tx,
    sql`select id, exported_on as "exportedOn" from course_exports join imports on id = import_id
        where series = ${series} and undone_at is null order by exported_on desc`,
  );
  const ofSeries = sql`import_id = any(${integers(earlier.map(({ id }) => id))})`;
  const standing = await select<Standing>(
    tx,
    sql`select teacher_id as "teacherId", replace(fingerprint::text, '-', '') as fingerprint, action, clock
        from log_actions where ${ofSeries}`,
  );

  const identify = createFingerprinter();
  const isPast = await loadIsPast(scope, "logs");
  const items = sent.items.filter(({ time }) => !isPast(time.day));
  const actions = sent.teacherIds.flatMap((teacherId) =>
    items.map(({ action, title, time, isDated }) => {
      const fingerprint = identify(teacherId, [series, action, nameKey(title)]);
      return { ...time, teacherId, action, fingerprint, isDated, row: 0, id: null };
    }),
  );
  const keyOf = (one: Omit<Standing, "action" | "clock">): string => `${one.teacherId} ${one.fingerprint}`;
  const offered = new Map(actions.map((one) => [keyOf(one), one]));
  const covered = standing.filter(({ action }) => covers.includes(action));
  const latest = earlier[0]?.exportedOn ?? "";
  const hasFewer = sent.items.length < new Set(covered.map(({ fingerprint }) => fingerprint)).size;
  const isOlder = exportedOn < latest || (exportedOn === latest && hasFewer);

  const gone = isOlder ? [] : covered.filter((one) => !offered.has(keyOf(one)));
  const moved = (isOlder ? [] : covered).filter((one) => {
    const anew = offered.get(keyOf(one));
    return anew?.isDated && anew.clock !== one.clock;
  });
  const outdated = [...gone, ...moved];
  const { days } = await deleteLogActions(
    tx,
    sql`(teacher_id, fingerprint) in (select * from unnest(${integers(outdated.map((one) => one.teacherId))},
          ${sql.param(outdated.map((one) => one.fingerprint))}::uuid[]))`,
  );
  const storedKeys = new Set(standing.map(keyOf));
  const storedKinds = new Set(standing.map(({ action }) => action));
  const wanted = actions.filter((one) => !isOlder || storedKeys.has(keyOf(one)) || !storedKinds.has(one.action));
  const writer = new LogWriter(tx, importId);
  for (const action of wanted) writer.add(action);
  await writer.flush();
  await tx.insert(courseExports).values({ importId, series, exportedOn });

  const keywordsOf = await loadLogMatcher(context, tx, settings.modelId);
  await enqueue(tx, "bulk", await deriveDays(tx, [...days, ...writer.days], keywordsOf, importId));
  return {
    added: writer.added - moved.length,
    updated: moved.length,
    repeated: writer.repeated,
    problems: [],
    ignored: [
      { reason: SUPERSEDED, count: actions.length - wanted.length },
      { reason: PAST_RETENTION, count: sent.teacherIds.length * sent.items.length - actions.length },
    ],
    notes: gone.length > 0 ? [removalNote(gone.length)] : [],
    unmatchedActions: writer.actions.without(keywordsOf),
  };
}

function removalNote(count: number): Localized {
  return {
    en: `It replaces an earlier export of this class. Actions that only the earlier one had are removed: ${count}.`,
    zh: `此文件将取代该班级较早的导出，并移除仅在较早版本中出现的 ${count} 条操作。`,
  };
}
