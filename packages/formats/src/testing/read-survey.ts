import { BUILT_IN_INSTRUMENTS } from "@teachline/domain/instruments";
import { Unsettled } from "../faults";
import { openFile } from "../file/open-file";
import { findSurvey } from "../surveys/find-survey";
import { planSurvey } from "../surveys/plan-survey";
import { readResponses } from "../surveys/read-responses";
import { TOOLS } from "../surveys/tools";

/** Reads a questionnaire as an import does, without a database. */
export async function readSurvey(
  content,
  { settings = {}, instrument = BUILT_IN_INSTRUMENTS[0], fileName = "a.csv" } = {},
) {
  const file = await openFile(fileName, Buffer.from(content));
  const survey = TOOLS.map((tool) => findSurvey(file.requireSheets(), tool, fileName)).find(Boolean);
  if (!survey) throw new Unsettled({ choice: "format" }, "No header.", "没有表头。");
  const offer = ({ name, value }) => settings[name] ?? value ?? null;
  const session = {
    mapping: { settings },
    options: { timeZone: "UTC", today: "2026-12-31" },
    offer,
    askAll(questions) {
      const names = questions.filter((question) => offer(question) === null).map(({ name }) => name);
      if (names.length > 0) throw new Unsettled({ choice: "settings", names }, names.join(", "), "请回答。");
      return questions.map(offer);
    },
    adopt: (open) => open({}),
  };
  const plan = await planSurvey(session, survey, "questionnaire", [instrument]);
  const { rows, ...rest } = await readResponses(session, plan, { more: () => ({}) });
  const responses = rows.map(({ day, teacher, answers }) => ({
    day,
    teacher: teacher[0].value.toLowerCase(),
    answers,
  }));
  return { tool: survey.tool.id, responses, ...rest };
}
