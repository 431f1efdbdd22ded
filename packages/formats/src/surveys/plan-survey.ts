import type { Instrument } from "@teachline/domain/instrument";
import type { Localized } from "@teachline/domain/locale";
import { invalid } from "@teachline/domain/refusal";
import { grouped, shown, Unsettled } from "../faults";
import type { Table } from "../table/table";
import { type Binding, bindItems } from "./bind-items";
import { chooseFields, type FieldId } from "./choose-fields";
import type { Survey, SurveyColumn } from "./find-survey";
import { type Mapped, mapInstrument } from "./map-instrument";
import { askOwnQuestions } from "./own-questions";
import { type Profile, profileSurvey } from "./profile-survey";
import { withoutStudents } from "./student-columns";
import type { SurveyKind, SurveySession } from "./survey-session";
import { surveyTable } from "./survey-table";

/** Which column is what. */
export type Plan = {
  kind: SurveyKind;
  survey: Survey;
  profile: Profile;
  table: Table<string>;
  fields: Partial<Record<FieldId, SurveyColumn>>;
  instrument: Instrument | undefined;
  /** Empty only if the file has no response. */
  bindings: Binding[];
  notes: Localized[];
};

const MAX_LISTED = 20;

/** Maps a survey's columns onto one of the instruments, onto keywords, or both. */
export async function planSurvey(
  session: SurveySession,
  found: Survey,
  kind: SurveyKind,
  instruments: Instrument[],
): Promise<Plan> {
  const survey = kind === "feedback" ? withoutStudents(found) : found;
  checkSize(survey);
  const open = (shown: Parameters<typeof surveyTable>[1]) =>
    session.adopt((options) => surveyTable(survey, shown, options));
  open([]);
  const profile = await profileSurvey(survey);
  const about = chooseFields(survey, profile, kind, session.mapping);
  open(about);
  const fields: Plan["fields"] = Object.fromEntries(about.map(({ id, column }) => [id, column]));
  const questions = survey.columns.filter(
    (column) => column.role === "question" && !about.some((field) => field.column === column),
  );
  const mapped = mapInstrument(session, survey, profile, questions, instruments);
  const table = open([...about, ...mapped.fields]);
  const plan = { kind, survey, profile, table, fields, instrument: mapped.instrument };
  if (profile.responses === 0) return { ...plan, bindings: [], notes: [] };

  const own = askOwnQuestions(session, profile, mapped, kind);
  const bindings = bindItems(session, mapped, own, fields.max !== undefined);
  if (!bindings.some(({ item }) => item.type === "rating")) throw noRatings(mapped);
  const isOwn = new Set(own.map(({ column }) => column));
  const unread = mapped.left.filter((column) => !isOwn.has(column) && profile.valuesOf(column).length > 0);
  const similar = mapped.fields.flatMap(({ by, column }) => (by === "similar" && column) || []);
  const notes = [
    listing(similar, "Matched to an item of similar wording", "以下各列按相近的措辞对应到题目"),
    listing(unread, "Not imported, as they match no item or keyword", "以下各列未对应到题目或关键词，未导入"),
  ];
  return { ...plan, bindings, notes: notes.flat() };
}

function checkSize({ written, sheet: { limits } }: Survey): void {
  if (written.findLastIndex(Boolean) >= limits.columns) {
    throw invalid(`The file has more than ${grouped(limits.columns)} columns.`, `文件超过 ${limits.columns} 列。`);
  }
}

function listing(columns: SurveyColumn[], en: string, zh: string): Localized[] {
  const names = columns.slice(0, MAX_LISTED).map(({ label }) => `“${shown(label)}”`);
  const more = columns.length - names.length;
  if (names.length === 0) return [];
  return [
    {
      en: `${en}: ${names.join(", ")}${more > 0 ? ` and ${more} more` : ""}.`,
      zh: `${zh}：${names.join("、")}${more > 0 ? `，另有 ${more} 列` : ""}。`,
    },
  ];
}

function noRatings({ left }: Mapped): Unsettled {
  const names = left.slice(0, 3).map(({ label }) => `column:${label}`);
  return new Unsettled(
    { choice: "settings", names: ["instrument", ...names] },
    "No column is a rating of a published instrument, or is headed by a keyword or a dimension. Choose the instrument and its columns, or say which keyword each question is about.",
    "没有任何一列对应已发布量表的评分题，也没有以关键词或维度为列名的列。请选择量表并对应各列，或为各题指定关键词。",
  );
}
