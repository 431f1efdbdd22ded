import type { Day } from "@teachline/domain/calendar";
import { MAX_NOTES_CHARS } from "@teachline/domain/interview";
import type { Localized } from "@teachline/domain/locale";
import { invalid, Refusal, type RowProblem } from "@teachline/domain/refusal";
import { RowFault, shown, Unsettled } from "@teachline/formats/faults";
import type { OpenedFile } from "@teachline/formats/file/open-file";
import { readDocument } from "@teachline/formats/read-document";
import { askEach } from "@teachline/formats/surveys/survey-session";
import { Column } from "@teachline/formats/table/column";
import { TimeColumn } from "@teachline/formats/table/time-column";
import type { ImportSession } from "../format";
import type { Store } from "../importer";
import { PERSON_QUESTION, personAnswered } from "../surveys/ask-person";
import { type Described, loadDescriber } from "./describe-notes";
import { type ImportedInterview, storeInterviews } from "./store-interviews";

/** A docx or a PDF takes up to a second to read. */
const MAX_DOCUMENTS = 200;
const DOCUMENT = /\.(?:docx?|pdf|txt|md)$/i;
/** What macOS, and Word while a document is open, leave in a folder. */
const LITTER = /(?:^|\/)(?:\.|~\$|__MACOSX\/)/;

const LABELS = {
  teacher: { en: "The teacher who was interviewed", zh: "受访教师" },
  interviewer: { en: "The interviewer", zh: "访谈人" },
  date: { en: "The date of the interview", zh: "访谈日期" },
};

export const isDocx = (file: OpenedFile): boolean => file.entries.some(({ name }) => name === "word/document.xml");

export const documentsIn = (file: OpenedFile): OpenedFile["entries"] =>
  file.entries.filter(({ name }) => DOCUMENT.test(name) && !LITTER.test(name));

async function textOf(file: OpenedFile, { mapping }: ImportSession): Promise<string> {
  return readDocument(await file.bytes(), { maxChars: MAX_NOTES_CHARS, encoding: mapping.encoding });
}

/** One interview. What the document says of itself is the default of each question. */
export async function importDocument(session: ImportSession): Promise<Store> {
  const notes = await textOf(session.file, session);
  const { match, describe } = await loadDescriber(session.context.db);
  const found = describe(session.file.name, notes);
  const {
    teacher = "",
    interviewer = "",
    date: day = "",
  } = askEach(session, {
    teacher: { ...PERSON_QUESTION, label: LABELS.teacher, value: found.teacher },
    interviewer: { ...PERSON_QUESTION, label: LABELS.interviewer, value: found.interviewer },
    date: { label: LABELS.date, input: "date", remember: false, value: daysOf(session, [found])(found.date) },
  });
  const teacherId = personAnswered(match, "teacher", teacher);
  const interviewerId = personAnswered(match, "interviewer", interviewer);
  return (scope) => storeInterviews(scope, [{ row: 1, teacherId, interviewerId, day, notes }]);
}

/** Reads dates in the order that all of them show. One that stays in doubt, or is yet to come, is no date. */
function daysOf({ options }: ImportSession, documents: Described[]): (written?: string) => Day | undefined {
  const dates = new TimeColumn(new Column("date", 0), options);
  for (const [at, { date = "" }] of documents.entries()) dates.survey([date], at + 1);
  return (written = "") => {
    try {
      return dates.read([written], 1).day;
    } catch (fault) {
      if (fault instanceof RowFault || fault instanceof Unsettled) return undefined;
      throw fault;
    }
  };
}

/** An interview for each document in a zip. A row is a document, in the archive's order. */
export async function importArchive(session: ImportSession): Promise<Store> {
  const entries = documentsIn(session.file);
  if (entries.length === 0 || entries.length > MAX_DOCUMENTS) {
    throw invalid(
      `An archive of interviews holds 1 to ${MAX_DOCUMENTS} text, docx or PDF files, and this one has ${entries.length}.`,
      `访谈压缩包应含 1 至 ${MAX_DOCUMENTS} 个文本、docx 或 PDF 文件，此压缩包有 ${entries.length} 个。`,
    );
  }
  const { match, describe } = await loadDescriber(session.context.db);
  const problems: RowProblem[] = [];
  const documents: (Described & { row: number; notes: string })[] = [];
  for (const [at, { name, open }] of entries.entries()) {
    try {
      const notes = await textOf(await open(), session);
      documents.push({ row: at + 1, notes, ...describe(name, notes) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push({ row: at + 1, text: error.text });
    }
  }
  const usual = askEach(session, {
    interviewer: documents.some(({ interviewer }) => !interviewer) && {
      ...PERSON_QUESTION,
      label: {
        en: "The interviewer, where a document names nobody on the roster",
        zh: "访谈人（用于未注明访谈人的文档）",
      },
    },
  });
  const dayOf = daysOf(session, documents);
  const interviews = documents.flatMap(
    ({ row, notes, teacher, interviewer = usual.interviewer ?? "", date }): ImportedInterview | [] => {
      const day = dayOf(date);
      if (!teacher || !day) {
        problems.push({ row, text: teacher ? NO_DATE : NO_TEACHER });
        return [];
      }
      const teacherId = personAnswered(match, "teacher", teacher);
      return { row, notes, day, teacherId, interviewerId: personAnswered(match, "interviewer", interviewer) };
    },
  );
  const others = session.file.entries.length - entries.length;
  return async (scope) => {
    const stored = await storeInterviews(scope, interviews);
    const named = [...problems, ...stored.problems].map(({ row, text }) => {
      const name = shown(entries[row - 1]?.name ?? "");
      return { row, text: { en: `${name}: ${text.en}`, zh: `${name}：${text.zh}` } };
    });
    return {
      ...stored,
      problems: named,
      ignored: [{ reason: NOT_DOCUMENTS, count: others }, ...(stored.ignored ?? [])],
    };
  };
}

const NOT_DOCUMENTS: Localized = { en: "Files that are not documents.", zh: "不是文档的文件。" };
const NO_TEACHER: Localized = {
  en: "It names no one teacher on the roster. Start it with a line such as “Teacher: T001”, or put the staff id in its name.",
  zh: "未能确定名册中的哪位教师受访。请在开头写一行“访谈对象：T001”，或把工号写入文件名。",
};
const NO_DATE: Localized = {
  en: "It has no past date that reads in only one way. Start it with a line such as “Date: 2026-03-05”, or put that date in its name.",
  zh: "没有明确且不晚于今天的日期。请在开头写一行“日期：2026-03-05”，或把日期写入文件名。",
};
