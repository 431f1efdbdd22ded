import { prepared } from "@teachline/db/query";
import type { Form } from "@teachline/domain/form/form";
import { withoutKey } from "@teachline/domain/form/score-answers";
import type { Localized } from "@teachline/domain/locale";
import type { StudentDesk } from "@teachline/domain/student-protocol";
import { sql } from "drizzle-orm";
import { type Context, oncePerDatabase } from "../context";
import { readSettings } from "../installation/read-settings";
import { isTaught, unknownKey } from "./join-key";

const PRIVACY: Localized = {
  en: "Your teacher sees the answers at once, without names, and may show them to the class.",
  zh: "老师会立即看到答案，但看不到姓名；答案可能会在课堂上展示。",
};

type OpenActivity = { id: number; form: Form; link: string | null; dueOn: string | null };
type Course = { name: string; className: string; teacher: string; open: OpenActivity[] };

const readsOf = oncePerDatabase(() => new Map<string, Promise<StudentDesk>>());

/** What a course's students can answer now. A hall that keeps asking shares whichever read is under way. */
export function openCourseDesk(context: Context, key: string): Promise<StudentDesk> {
  const reads = readsOf(context);
  const read = reads.get(key) ?? readDesk(context, key).finally(() => reads.delete(key));
  reads.set(key, read);
  return read;
}

async function readDesk(context: Context, key: string): Promise<StudentDesk> {
  const { institution, simulated, today } = await readSettings(context);
  const [course] = await prepared<Course>(
    context.db,
    sql`select courses.name, class_name as "className", people.name as teacher, (
          select coalesce(json_agg(json_build_object('id', id, 'form', form, 'link', link, 'dueOn', due_on)
                                   order by kind = 'poll' desc, due_on, id), '[]')
          from activities where course_id = courses.id and state = 'open' and (due_on is null or due_on >= ${today})) as open
        from courses join people on people.id = teacher_id where join_key = ${key} and ${isTaught}`,
  );
  if (!course) throw unknownKey();
  const { name, className, teacher, open } = course;
  return {
    kind: "course",
    institution,
    simulated,
    title: name,
    privacy: PRIVACY,
    closesOn: null,
    forms: open.map(({ form }) => withoutKey(form)),
    tasks: open.map(({ id, link, dueOn }, form) => ({
      id,
      form,
      subject: name,
      teacher,
      className,
      answered: false,
      link,
      dueOn,
    })),
  };
}
