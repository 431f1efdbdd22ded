import type { Parsed } from "@teachline/formats/read-options";
import type { RosterRow } from "@teachline/formats/read-roster";
import { loadStaffLookup } from "../../people/former-staff-ids";
import { loadPeople } from "../../people/load-people";
import type { ImportSession } from "../format";

export type RosterChoices = {
  /** The file lists everyone, so whoever it lacks leaves. */
  whole?: boolean;
  /** The number of missing people, typed to confirm that most of the institution is to leave. */
  confirmed?: number;
  /** Leavers who are in the file come back. */
  returning?: boolean;
  hasBadRows?: boolean;
  /** The file lists only changes, so nobody is missing from it. */
  isDelta?: boolean;
};

export const isMost = (missing: number, present: number): boolean => missing > present / 2;

/** Asks only what matters for this file. No answer is remembered: next month's file may be one department's. */
export async function askRosterChoices(
  session: ImportSession,
  { rows, problems }: Parsed<RosterRow>,
  isDelta = false,
): Promise<RosterChoices> {
  const everyone = await loadPeople(session.context.db);
  const personOf = await loadStaffLookup(session.context.db, everyone);
  const named = new Set(rows.map((row) => personOf(row.staffId)));
  const present = everyone.filter((person) => person.unitId !== null);
  const missing = isDelta ? 0 : present.filter((person) => !named.has(person)).length;
  const choices: RosterChoices = { isDelta, hasBadRows: problems.length > 0 };

  if (missing > 0) {
    const answer = session.ask({
      name: "roster",
      label: { en: "Does this file list everyone?", zh: "此文件是否包含全部人员？" },
      hint: {
        en: `It lacks ${missing} of the ${present.length} people now on the roster.`,
        zh: `名册现有 ${present.length} 人，其中 ${missing} 人不在此文件中。`,
      },
      input: "choice",
      choices: [
        { value: "part", label: { en: "No: those missing stay", zh: "否：缺少的人员保持不变" } },
        { value: "whole", label: { en: "Yes: those missing leave today", zh: "是：缺少的人员今天离职" } },
      ],
      value: "part",
      remember: false,
    });
    choices.whole = answer === "whole";
  }
  if (choices.whole && isMost(missing, present.length)) {
    const answer = session.offer({
      name: "missing",
      label: { en: `Enter ${missing} to confirm`, zh: `请输入 ${missing} 以确认` },
      hint: {
        en: "More than half of the roster would leave. Is this only one department’s file?",
        zh: "名册中超过一半的人员将离职。这是否只是某个部门的文件？",
      },
      input: "number",
      remember: false,
    });
    choices.confirmed = Number(answer);
  }
  if (rows.some((row) => !row.left && personOf(row.staffId)?.unitId === null)) {
    const answer = session.ask({
      name: "leavers",
      label: { en: "Some people in this file have left. Are they back?", zh: "文件中有人已离职，他们是否已返岗？" },
      hint: { en: "An old roster would give them their access again.", zh: "如果这是旧名册，他们将重新获得访问权限。" },
      input: "choice",
      choices: [
        { value: "away", label: { en: "No: they stay away", zh: "否：保持离职" } },
        { value: "back", label: { en: "Yes: they return today", zh: "是：今天返岗" } },
      ],
      value: "away",
      remember: false,
    });
    choices.returning = answer === "back";
  }
  return choices;
}
