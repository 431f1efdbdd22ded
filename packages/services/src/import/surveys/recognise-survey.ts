import { BUILT_IN_INSTRUMENTS } from "@teachline/domain/instruments";
import type { OpenedFile } from "@teachline/formats/file/open-file";
import { fieldOf } from "@teachline/formats/surveys/choose-fields";
import { findSurvey, type Survey } from "@teachline/formats/surveys/find-survey";
import { matchItems, targetOf } from "@teachline/formats/surveys/match-items";
import { splitScale } from "@teachline/formats/surveys/stated-scale";
import type { SurveyKind } from "@teachline/formats/surveys/survey-session";
import type { Tool } from "@teachline/formats/surveys/tool";
import { INSTRUMENT_KIND } from "./survey-instrument";

export const SURVEY_KINDS: SurveyKind[] = ["questionnaire", "feedback", "scores"];

/** Above a roster, whose two columns such a table may have, and below the other layouts' five or more. */
const HAS_OUR_HEADINGS = 14;
const MIN_QUESTION_BYTES = 25;

const questionsOf = ({ columns }: Survey) => columns.filter(({ role }) => role === "question");

/** The kinds of which a built-in instrument has its wording in the headings. */
function kindsWorded(survey: Survey): SurveyKind[] {
  return SURVEY_KINDS.filter((kind) =>
    BUILT_IN_INSTRUMENTS.some(
      (instrument) =>
        instrument.kind === INSTRUMENT_KIND[kind] &&
        [...matchItems(instrument, questionsOf(survey))].some(
          ([{ type }, { by }]) => type === "rating" && by === "text",
        ),
    ),
  );
}

export function recogniseSurvey(file: OpenedFile, tool: Tool): number {
  const survey = findSurvey(file.sheets, tool, file.name);
  if (!survey) return 0;
  // A log may start with "Timestamp" too, but only Google Forms follows it with a zone written like this.
  const isMarked =
    tool.id === "google-forms" ? / GMT[+-]?[\d:]*$/.test(survey.sheet.top[survey.row]?.[0] ?? "") : tool.id !== "table";
  if (isMarked) return 60;
  const questions = questionsOf(survey);
  if (questions.filter(targetOf).length > 1 || kindsWorded(survey).length > 0) return HAS_OUR_HEADINGS;
  const rated = questions.filter(
    (column) =>
      targetOf(column) || splitScale(column.text).scale || Buffer.byteLength(column.text) >= MIN_QUESTION_BYTES,
  );
  return rated.length > 0 ? 2 : 1;
}

/** Keywords alone do not tell who gave the scores. */
export function kindOfSurvey(file: OpenedFile, tool: Tool): SurveyKind | undefined {
  const survey = findSurvey(file.sheets, tool, file.name);
  if (!survey) return undefined;
  const kinds = kindsWorded(survey);
  if (kinds.length === 0 && survey.columns.some((column) => fieldOf(column) === "rater")) return "scores";
  return kinds.length === 1 ? kinds[0] : undefined;
}
