import type { Indicator } from "@teachline/domain/indicators";
import { Refusal, type RowProblem } from "@teachline/domain/refusal";
import { MAX_DOCUMENT_BYTES } from "@teachline/domain/uploads";
import { openFile } from "@teachline/formats/file/open-file";
import { type LabelledRow, surveyLabelledTexts } from "@teachline/formats/indicators/read-labelled-texts";

const MAX_ROWS = 20_000;
const MAX_TEXT_CHARS = 2000;

export type SetFile = { name: string; bytes: Uint8Array };

/** Each text once. `repeats` counts the rows that only repeat an earlier one. */
export async function readSetFile({
  name,
  bytes,
}: SetFile): Promise<{ rows: LabelledRow<Indicator>[]; problems: RowProblem[]; repeats: number }> {
  if (bytes.length > MAX_DOCUMENT_BYTES) {
    const megabytes = MAX_DOCUMENT_BYTES / 2 ** 20;
    throw new Refusal("invalid", { en: `The file is larger than ${megabytes} MB.`, zh: `文件超过 ${megabytes} MB。` });
  }
  const file = await surveyLabelledTexts(await openFile(name, bytes), { maxTextChars: MAX_TEXT_CHARS });
  if (file.rows.length + file.problems.length > MAX_ROWS) {
    throw new Refusal("invalid", {
      en: `A set holds at most ${MAX_ROWS.toLocaleString("en")} rows. Split the file.`,
      zh: `每个标注集最多 ${MAX_ROWS} 行，请拆分文件。`,
    });
  }
  const [firsts, problems] = [new Map<string, LabelledRow>(), file.problems];
  let repeats = 0;
  for (const row of file.rows) {
    const first = firsts.get(row.text);
    if (!first) firsts.set(row.text, row);
    else if (first.label === row.label) repeats += 1;
    else {
      const text = {
        en: `Row ${first.row} gives the same text another label.`,
        zh: `第 ${first.row} 行的相同文本标注了不同的指标。`,
      };
      problems.push({ row: row.row, text });
    }
  }
  return {
    rows: [...firsts.values()] as LabelledRow<Indicator>[],
    problems: problems.sort((a, b) => a.row - b.row),
    repeats,
  };
}
