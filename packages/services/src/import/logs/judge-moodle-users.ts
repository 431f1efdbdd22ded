import type { Database } from "@teachline/db/connect";
import type { MoodleUser, MoodleUsers } from "@teachline/formats/moodle/users";
import { memoize } from "@teachline/formats/values/memoize";
import { loadMatcher, loadNumbered } from "../../people/identities";
import { type Judge, type Settled, waits } from "./fate";

const STUDENT = {
  ignored: {
    en: "By students, or others who did nothing that only a teacher can.",
    zh: "学生或其他没有教师专属操作的人员的操作。",
  },
};
const SHARED_NAME = {
  ignored: {
    en: "No user id, and a name that several people in the log have.",
    zh: "没有用户编号，且日志中有多人同名。",
  },
};

/**
 * The id decides. Students share teachers' names, so a name stands in for it only for someone who did what only a
 * teacher can, when no namesake did, and when the roster does not give that teacher another Moodle id.
 */
export async function judgeMoodleUsers(tx: Database, users: MoodleUsers): Promise<Judge<MoodleUser>> {
  const match = await loadMatcher(tx);
  const hasOwnId = await loadNumbered(tx);

  const byId = memoize(({ id }: MoodleUser): { teacherId: number } | null => {
    const teacherId = id === null ? null : match([{ kind: "platform-id", value: id }]);
    if (teacherId === null) return null;
    hasOwnId.add(teacherId);
    return { teacherId };
  });

  function atEnd(user: MoodleUser, teaches = users.teaches(user)): Settled {
    const namesakes = users.named(user.name);
    const teaching = namesakes.filter((one) => users.teaches(one));
    const name = { kind: "name", value: user.name } as const;
    const teacherId = match([name]);
    if (user.id === null && namesakes.length > 0) {
      const [same, another] = teaches && namesakes.length > 1 ? teaching : namesakes;
      if (!same || another) return SHARED_NAME;
      return byId(same) ?? atEnd(same, teaches || users.teaches(same));
    }
    if (!teaches) return STUDENT;
    if (user.id === null) return teacherId === null ? waits(name) : { teacherId };
    const isSure = teacherId !== null && teaching.length <= 1 && !hasOwnId.has(teacherId);
    return isSure ? { teacherId } : waits({ kind: "platform-id", value: user.id }, user.name);
  }

  return (user) => byId(user) ?? (() => atEnd(user));
}
