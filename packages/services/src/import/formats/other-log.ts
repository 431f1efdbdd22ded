import { LOG_LIMITS } from "@teachline/formats/logs/log-entry";
import {
  hasDateApart,
  type LogUser,
  namesSomeone,
  OTHER_LOG,
  openOtherLog,
} from "@teachline/formats/logs/open-other-log";
import { closestHeader } from "@teachline/formats/table/find-header";
import { memoize } from "@teachline/formats/values/memoize";
import { loadMatcher } from "../../people/identities";
import type { Ask, ImportFormat } from "../format";
import { type Fate, waits } from "../logs/fate";
import { storeLog } from "../logs/store-log";

const UNKNOWN: Ask = {
  name: "unknown",
  input: "choice",
  value: "ignore",
  label: { en: "People who are not on the roster", zh: "不在名册中的人员" },
  hint: {
    en: "Those whose role says that they teach always wait to be matched.",
    zh: "角色为教师的人员总会进入待匹配名单。",
  },
  choices: [
    { value: "ignore", label: { en: "Ignore them: they may be students", zh: "忽略：可能是学生" } },
    {
      value: "wait",
      label: { en: "List them to be matched: the log has staff only", zh: "列入待匹配名单：日志中只有教职工" },
    },
  ],
};

const STRANGER: Fate = {
  ignored: {
    en: "By people who are not on the roster, and may be students.",
    zh: "不在名册中的人员（可能是学生）的操作。",
  },
};

const IDS_UNKNOWN = {
  en: "Nobody in the log is on the roster. If the roster lacks this platform's ids, read them from no column, so that names are used.",
  zh: "日志中的人员都不在名册中。如果名册里没有该平台的账号，请取消账号列的对应，改按姓名匹配。",
};

export const otherLogFormat: ImportFormat = {
  id: "other-log",
  name: { en: "Log of another platform", zh: "其他平台的日志" },
  kinds: ["logs"],
  limits: LOG_LIMITS,
  async recognise(file) {
    const header = closestHeader(file.sheets, OTHER_LOG);
    if (!header) return 0;
    if (header.missing.length > 0 || !namesSomeone(header)) return 2;
    // The product's own layout would not read these two columns.
    return hasDateApart(header) || header.positions.has("role") ? 14 : 10;
  },
  async read(session) {
    const log = await openOtherLog(session, session.options);
    const allTeach = session.ask(UNKNOWN) === "wait";
    return async (scope) => {
      const match = await loadMatcher(scope.tx);

      function judge({ identities, teaches }: LogUser): Fate {
        const [first] = identities;
        const name = identities.find(({ kind }) => kind === "name");
        const isStaff = teaches || allTeach;
        // Someone whose id is unknown may be a student with a teacher's name.
        const teacherId = match(isStaff || first === name ? identities : identities.filter((one) => one !== name));
        if (teacherId !== null) return { teacherId };
        return isStaff ? waits(first, name?.value) : STRANGER;
      }

      const stored = await storeLog(scope, log, memoize(judge));
      return {
        ...stored,
        notes: stored.added + stored.repeated + (stored.waiting ?? 0) === 0 ? [IDS_UNKNOWN] : stored.notes,
      };
    };
  },
};
