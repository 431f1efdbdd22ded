import { findTarget } from "@teachline/domain/targets";
import { Column } from "../table/column";
import { headingKey, topRows } from "../table/find-header";
import { isReasonHeading } from "../table/private-columns";
import type { Sheet } from "../table/sheet";
import type { Heading, Tool, ToolHeader } from "./tool";

/** `label` is unique, and is what a user knows the column by. */
export type SurveyColumn = Heading & { label: string; column: Column };

/** An export's header, in the same shape whichever tool wrote it. */
export type Survey = Omit<ToolHeader, "headings" | "height"> & {
  tool: Tool;
  sheet: Sheet;
  row: number;
  lastRow: number;
  /** The first row of the header. */
  written: string[];
  /** The row of the header that tells this survey from others: the questions' wording, if the file has it. */
  knownBy: string[];
  columns: SurveyColumn[];
};

/** Titles take a few rows at most. */
const SEARCHED_ROWS = 20;
/** LimeSurvey writes a column for each option, and can add one for the time spent on each question. */
export const MAX_SURVEY_COLUMNS = 2000;
/** The rest of a longer heading is not looked at. */
const MAX_HEADING_CHARS = 1500;

/** The tool's header in any of the sheets. In a plain table, it is the row that looks most like one. */
export function findSurvey(sheets: Sheet[], tool: Tool, fileName: string, headerRow?: number): Survey | undefined {
  let best: { likeness: number; make(): Survey } | undefined;
  for (const sheet of sheets) {
    const rows = topRows(sheet);
    const cells = rows.map(({ headings }) =>
      headings.slice(0, MAX_SURVEY_COLUMNS).map((text) => text.slice(0, MAX_HEADING_CHARS).toWellFormed()),
    );
    for (const [index, { row, headings: written }] of rows.entries()) {
      if (headerRow ? row !== headerRow : index >= SEARCHED_ROWS) continue;
      const header = tool.readHeader(cells.slice(index), fileName);
      if (!header) continue;
      const { headings, height = 1, ...rest } = header;
      const make = (): Survey => {
        const lastRow = rows[index + height - 1]?.row ?? row;
        const knownBy = (height > 1 && cells[index + 1]) || written;
        return {
          ...rest,
          tool,
          sheet,
          row,
          lastRow,
          written,
          knownBy,
          columns: label(headings, cells[index] ?? [], height > 1),
        };
      };
      if (tool.id !== "table") return make();
      const likeness = likenessOf(headings, cells[index + 1]?.length);
      if (!best || likeness > best.likeness) best = { likeness, make };
    }
  }
  return best?.make();
}

/** Cut at the wrong separator, a header has few names that we know, and the row below it has another width. */
function likenessOf(headings: Heading[], widthBelow = headings.length): number {
  const known = headings.filter(({ role, text }) => (role !== "question" && role !== "private") || findTarget(text));
  const worded = headings.filter(({ text }) => /\p{L}/u.test(text));
  return 3 * known.length + Math.min(worded.length, widthBelow);
}

function label(headings: Heading[], written: string[], hasLabelRow: boolean): SurveyColumn[] {
  const seen = new Map<string, number>();
  return headings.map((heading, position) => {
    const { code, text } = heading;
    const first = written[position] ?? "";
    const name = hasLabelRow ? (code && code !== text ? `${code}: ${text}` : text) : first;
    const nth = (seen.get(headingKey(name)) ?? 0) + 1;
    seen.set(headingKey(name), nth);
    const label = !headingKey(name) ? `#${position + 1}` : nth > 1 ? `${name} #${nth}` : name;
    return { ...heading, ...(isReasonHeading(first) && { role: "other" }), label, column: new Column(label, position) };
  });
}
