import type { Database } from "@teachline/db/connect";
import { only, select } from "@teachline/db/query";
import { type trainingEnrolments, trainingRuns } from "@teachline/db/schema/training";
import { type Day, earlier } from "@teachline/domain/calendar";
import type { Localized } from "@teachline/domain/locale";
import { nameKey } from "@teachline/domain/name-key";
import type { TrainingRow } from "@teachline/formats/training/read-training";
import { sql } from "drizzle-orm";
import { type CatalogueEntry, loadCatalogue } from "../catalogue";
import { placeIn, resourceSubject } from "../take-seats";

export type Completion = typeof trainingEnrolments.$inferInsert & { hours: number; completedOn: Day };
type Row = TrainingRow & { teacherId: number };

const NEEDS_HOURS = {
  en: "This is no code or title in the catalogue, so it is outside training, which needs its hours.",
  zh: "培训目录中没有这个编号或名称，因此视为校外培训，须填写学时。",
};
const AMBIGUOUS = {
  en: "Several entries of the catalogue have this title. Give its code.",
  zh: "目录中有多个同名条目，请填写编号。",
};
const NEEDS_START = {
  en: "No run of this course ends on that day. Correct the date, or give the start date too, and the run is added.",
  zh: "该课程没有在这一天结束的班次。请更正日期，或同时填写开始日期以新建班次。",
};
const SEVERAL_RUNS = {
  en: "Several runs of this course end on that day. Give the start date too.",
  zh: "该课程有多个班次在这一天结束，请同时填写开始日期。",
};

/** Gives the run, resource or outside training that a row means, or why there is none. It adds past runs as needed. */
export async function loadRecordPlacer(tx: Database): Promise<(row: Row) => Promise<Completion | Localized>> {
  // Keeps `lockRun` waiting, so that no run is cancelled or changed under attendance that is not yet visible.
  await tx.execute(sql`select from training_runs for key share`);
  const catalogue = await loadCatalogue(tx);
  const places = await select<{ teacherId: number; runId: number; progress: number }>(
    tx,
    sql`select teacher_id as "teacherId", run_id as "runId",
          case status when 'completed' then 3 when 'invited' then 1 else 2 end as progress
        from training_enrolments where run_id is not null`,
  );
  const progressIn = new Map(places.map((one) => [`${one.teacherId} ${one.runId}`, one.progress]));
  const titles = catalogue.map((entry) => ({ entry, keys: Object.values(entry.title).filter(Boolean).map(nameKey) }));

  function entriesNamed(name: string): CatalogueEntry[] {
    const [code, key] = [name.toLowerCase(), nameKey(name)];
    const coded = catalogue.filter((entry) => entry.code === code);
    return coded.length > 0 ? coded : titles.filter(({ keys }) => keys.includes(key)).map(({ entry }) => entry);
  }

  return async ({ teacherId, training, startsOn, endsOn, hours, keywords, ...row }) => {
    const [entry, another] = entriesNamed(training);
    if (another) return AMBIGUOUS;
    const enrolledBy = (start: Day): Day => earlier(row.enrolledOn ?? start, start);
    const done = {
      teacherId,
      status: "completed" as const,
      completedOn: endsOn,
      enrolledOn: enrolledBy(startsOn ?? endsOn),
    };
    if (!entry) {
      const subject = `outside ${endsOn} ${training.toLowerCase()}`;
      return hours === null
        ? NEEDS_HOURS
        : { ...done, subject, hours, outsideTitle: training, outsideKeywords: keywords };
    }
    if (entry.kind === "resource")
      return { ...done, subject: resourceSubject(entry.id), entryId: entry.id, hours: hours ?? entry.hours };

    // Of runs held side by side, the row means the one in which the teacher has got furthest.
    const progress = ({ id }: { id: number }): number => progressIn.get(`${teacherId} ${id}`) ?? 0;
    const fitting = entry.runs.filter((one) => one.endsOn === endsOn && (!startsOn || one.startsOn === startsOn));
    let [run] = fitting.sort((a, b) => progress(b) - progress(a));
    if (run && !progress(run) && new Set(fitting.map((one) => one.startsOn)).size > 1) return SEVERAL_RUNS;
    if (!run) {
      if (!startsOn) return NEEDS_START;
      const past = { entryId: entry.id, startsOn, endsOn, hours: entry.hours };
      run = { ...only(await tx.insert(trainingRuns).values(past).returning()), taken: 0 };
      entry.runs.push(run);
    }
    return { ...done, ...placeIn(run, teacherId, enrolledBy(run.startsOn)), hours: hours ?? run.hours };
  };
}
