import type { Localized } from "@teachline/domain/locale";
import { nameKey } from "@teachline/domain/name-key";
import type { Cells } from "../../table/column";
import { cleanText } from "../../values/clean-text";
import { ownHeadings, questionHeading } from "../headings";
import { type Heading, LEFT_OUT, type Tool } from "../tool";

const own = ownHeadings({
  response: "ResponseId",
  time: "EndDate",
  email: "RecipientEmail, EmailAddress",
  "staff-id": "ExternalReference, ExternalDataReference",
  private:
    "IPAddress, Name, RecipientLastName, RecipientFirstName, LocationLatitude, LocationLongitude, LocationAccuracy",
  other:
    "StartDate, Status, Progress, Duration (in seconds), Finished, RecordedDate, DistributionChannel, UserLanguage, ResponseSet",
});

/** Status is a set of bits, or their names. */
const STATUSES: [bit: number, name: RegExp, reason: Localized][] = [
  [1, /preview|预览/i, LEFT_OUT.preview],
  [2, /test|测试/i, LEFT_OUT.test],
  [8, /spam|垃圾/i, LEFT_OUT.spam],
];

function readHeading(code: string, label: string): Heading {
  // The current layout has spaces round the dash.
  const dash = label.includes(" - ") ? /^(.+) - (.+)$/ : /^(.+)-(.+)$/;
  const [, stem, part] = (code.includes("_") && dash.exec(label)) || [];
  const heading = questionHeading(label || code, { code, ...(stem && { stem, part }) });
  // A write-in has the wording of the question that it belongs to.
  return /_TEXT$/i.test(code) && heading.role === "question"
    ? { role: "question", code, text: `${heading.text} (text)` }
    : heading;
}

export const qualtrics: Tool = {
  id: "qualtrics",
  name: { en: "Qualtrics", zh: "Qualtrics" },
  separator: /,/,
  noAnswer: /^-99$/,
  hasCodes: true,
  readHeader([first = [], second = [], third = []]) {
    // The legacy layout calls its own columns V1 to V10, and names them in the second row.
    const names = first.map((code, at) => (/^V(?:\d|10)$/i.test(code) ? (second[at] ?? "") : code));
    const at = (name: string): number => names.map(nameKey).indexOf(name);
    if (at("responseid") < 0 || at("enddate") < 0 || at("startdate") < 0) return null;
    // The 2016 layout's row of ids has single quotes, and is not JSON.
    const ids = [second, third].find((cells) => cells.some((cell) => /^\{ ?["']ImportId/i.test(cell)));
    const labels = second !== ids && !/\d/.test(second[at("enddate")] ?? "0") ? second : undefined;
    const cell = (cells: Cells, position: number): string => cleanText(cells[position] ?? "");
    const [status, finished] = [at("status"), at("finished")];
    return {
      headings: names.map((name, position) => own(name) ?? readHeading(name, labels?.[position] ?? "")),
      height: 1 + Number(labels !== undefined) + Number(ids !== undefined),
      timeZone: /"timeZone": ?"([^"]+)"/i.exec(ids?.[at("enddate")] ?? "")?.[1],
      leftOut(cells) {
        const written = cell(cells, status);
        const marked = STATUSES.find(([bit, name]) => Number(written) & bit || name.test(written));
        return marked?.[2] ?? (/^(?:0|false|假|否)$/i.test(cell(cells, finished)) ? LEFT_OUT.unfinished : undefined);
      },
    };
  },
};
