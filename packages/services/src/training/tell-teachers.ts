import type { Database } from "@teachline/db/connect";
import { textIn } from "@teachline/domain/form/form";
import { remind } from "../reminder/remind";
import type { Entry, Run } from "./catalogue";

const NEWS = {
  enrolled: { en: "You have been enrolled in", zh: "已为您报名" },
  invited: { en: "You are invited to", zh: "邀请您参加" },
  moved: { en: "New dates or place for", zh: "时间或地点有变" },
  removed: { en: "You no longer have a place in", zh: "您的名额已取消" },
};

export function tellTeachers(
  tx: Database,
  teacherIds: number[],
  news: keyof typeof NEWS,
  { title }: Entry,
  { startsOn }: Pick<Run, "startsOn">,
): Promise<void> {
  const text = {
    en: `${NEWS[news].en} “${textIn(title, "en")}”, starting ${startsOn}.`,
    zh: `${NEWS[news].zh}：“${textIn(title, "zh")}”（${startsOn} 开始）。`,
  };
  return remind(
    tx,
    teacherIds.map((personId) => ({ personId, text, path: "/training?view=plan", mail: true })),
  );
}
