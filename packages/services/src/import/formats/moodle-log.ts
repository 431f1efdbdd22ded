import { Unsettled } from "@teachline/formats/faults";
import { EARLIEST_YEAR } from "@teachline/formats/limits";
import { LOG_LIMITS } from "@teachline/formats/logs/log-entry";
import type { RowOrder } from "@teachline/formats/moodle/missing-year";
import { type AskYear, MOODLE_LOG, openMoodleLog } from "@teachline/formats/moodle/open-moodle-log";
import { closestHeader } from "@teachline/formats/table/find-header";
import type { Ask, ImportFormat, ImportSession } from "../format";
import { judgeMoodleUsers } from "../logs/judge-moodle-users";
import { storeLog } from "../logs/store-log";

const YEAR: Ask = {
  name: "year",
  input: "number",
  remember: false,
  label: { en: "In which year is the log's latest entry?", zh: "日志中最晚的一条记录是哪一年的？" },
  hint: {
    en: "This Moodle writes no year. Entries before a New Year go into the year before.",
    zh: "此版本的 Moodle 不写年份。跨年之前的记录会归入上一年。",
  },
};

const ORDER: Ask = {
  name: "order",
  input: "choice",
  remember: false,
  label: { en: "In what order are the rows?", zh: "各行按什么顺序排列？" },
  hint: { en: "It tells where the log passes New Year.", zh: "据此判断日志在何处跨年。" },
  choices: [
    { value: "newest-first", label: { en: "Newest first, as Moodle writes them", zh: "从新到旧（Moodle 默认）" } },
    { value: "oldest-first", label: { en: "Oldest first", zh: "从旧到新" } },
    { value: "one-year", label: { en: "Any order, all in that calendar year", zh: "顺序不定，但都在该年内" } },
  ],
};

export const moodleLogFormat: ImportFormat = {
  id: "moodle-log",
  name: { en: "Moodle log", zh: "Moodle 日志" },
  kinds: ["logs"],
  limits: LOG_LIMITS,
  async recognise(file) {
    const header = closestHeader(file.sheets, MOODLE_LOG);
    if (!header || header.missing.length > 0) return 0;
    const isMarked = header.positions.has("affected") || header.positions.has("context");
    return isMarked || header.headings.some((heading) => /^(?:user full name|用户全名)$/i.test(heading)) ? 60 : 1;
  },
  async read(session) {
    const log = await openMoodleLog(session, session.options, askYear(session));
    return async (scope) => storeLog(scope, log, await judgeMoodleUsers(scope.tx, log.users));
  },
};

function askYear(session: ImportSession): AskYear {
  return (evident) => {
    const [year, order] = session.askAll([YEAR, { ...ORDER, value: evident }]);
    const [latestYear, thisYear] = [Number(year), Number(session.options.today.slice(0, 4))];
    if (!Number.isInteger(latestYear) || latestYear < EARLIEST_YEAR || latestYear > thisYear) {
      throw new Unsettled(
        { choice: "settings", names: [YEAR.name] },
        `The year must be from ${EARLIEST_YEAR} to ${thisYear}, not ${year}.`,
        `年份须在 ${EARLIEST_YEAR} 至 ${thisYear} 之间，不能是 ${year}。`,
      );
    }
    return { latestYear, order: order as RowOrder };
  };
}
