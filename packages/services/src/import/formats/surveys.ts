import { Unsettled } from "@teachline/formats/faults";
import { findSurvey, MAX_SURVEY_COLUMNS } from "@teachline/formats/surveys/find-survey";
import { planSurvey } from "@teachline/formats/surveys/plan-survey";
import type { SurveyKind } from "@teachline/formats/surveys/survey-session";
import type { Tool } from "@teachline/formats/surveys/tool";
import { TOOLS } from "@teachline/formats/surveys/tools";
import { listOfferedInstruments } from "../../instrument/list-offered-instruments";
import { loadInstrument } from "../../instrument/load-instrument";
import type { ImportFormat, ImportSession } from "../format";
import type { Store } from "../importer";
import { importQuestionnaire } from "../surveys/import-questionnaire";
import { importScoreSheet } from "../surveys/import-score-sheet";
import { importSurveyFeedback } from "../surveys/import-survey-feedback";
import { kindOfSurvey, recogniseSurvey, SURVEY_KINDS } from "../surveys/recognise-survey";
import { INSTRUMENT_KIND } from "../surveys/survey-instrument";

const LIMITS = { columns: MAX_SURVEY_COLUMNS, rows: 200_000 };

const IMPORTERS = { questionnaire: importQuestionnaire, feedback: importSurveyFeedback, scores: importScoreSheet };

export const SURVEY_FORMATS = TOOLS.map(
  (tool): ImportFormat => ({
    id: tool.id === "table" ? "wide-table" : tool.id,
    name: tool.name,
    kinds: SURVEY_KINDS,
    limits: LIMITS,
    recognise: async (file) => recogniseSurvey(file, tool),
    kindOf: (file) => kindOfSurvey(file, tool),
    read: (session) => readSurvey(session, tool),
  }),
);

async function readSurvey(session: ImportSession, tool: Tool): Promise<Store> {
  const { context, file, mapping } = session;
  const kind = session.kind as SurveyKind;
  const survey = findSurvey(session.sheetsToSearch(), tool, file.name, mapping.headerRow);
  if (!survey) {
    throw new Unsettled(
      { choice: mapping.headerRow ? "headerRow" : "format" },
      `${mapping.headerRow ? `Row ${mapping.headerRow} is not a` : "The file has no"} header of the format “${tool.name.en}”.`,
      `${mapping.headerRow ? `第 ${mapping.headerRow} 行不是` : "文件中没有"}“${tool.name.zh}”格式的表头。`,
    );
  }
  const offered = await listOfferedInstruments(context, { kind: INSTRUMENT_KIND[kind] });
  const instruments = await Promise.all(offered.map((ref) => loadInstrument(context, ref)));
  const plan = await planSurvey(session, survey, kind, instruments);
  const { responses, ignored } = plan.profile;
  if (responses === 0) return async () => ({ added: 0, updated: 0, repeated: 0, problems: [], ignored });
  return IMPORTERS[kind](session, plan);
}
