import { type Location, type MemberNode, type ObjectNode, parse, traverse } from "@humanwhocodes/momoa";
import { checkStructure } from "@teachline/domain/form/check-structure";
import type { Form } from "@teachline/domain/form/form";
import { refuseProblems } from "@teachline/domain/form/form-problem";
import { readKindAndForm } from "@teachline/domain/form/read-form";
import type { InstrumentKind } from "@teachline/domain/instrument";
import { invalid, Refusal } from "@teachline/domain/refusal";

const FORMAT = "teachline-instrument";
const FORMAT_VERSION = 1;

/** Room for the largest form, with the indentation that an export adds. */
export const MAX_INSTRUMENT_FILE_BYTES = 5_000_000;

/** A file has no id or version: whoever imports it gets a draft of their own. */
export type InstrumentFile = { kind: InstrumentKind; form: Form };

export function writeInstrumentFile({ kind, form }: InstrumentFile): string {
  return `${JSON.stringify({ format: FORMAT, formatVersion: FORMAT_VERSION, kind, form }, null, 2)}\n`;
}

async function readText(file: Blob): Promise<string> {
  const megabytes = MAX_INSTRUMENT_FILE_BYTES / 1e6;
  if (file.size > MAX_INSTRUMENT_FILE_BYTES) {
    throw invalid(`The file is larger than ${megabytes} MB.`, `文件超过了 ${megabytes} MB。`);
  }
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw invalid("The file is not UTF-8 text. Save it as UTF-8.", "文件不是 UTF-8 文本，请另存为 UTF-8 编码。");
  }
}

/** `JSON.parse` would keep the last of two fields with one name, and say nothing. */
function refuseRepeatedFields({ members }: ObjectNode): void {
  const nameOf = ({ name }: MemberNode): string => ("value" in name ? name.value : name.name);
  const seen = new Set<string>();
  for (const member of members) {
    const [name, { line }] = [nameOf(member), member.loc.start];
    if (seen.has(name)) throw invalid(`Line ${line}: “${name}” is given twice.`, `第 ${line} 行：“${name}”重复出现。`);
    seen.add(name);
  }
}

/** Browsers' own parsers do not all say where the fault is. */
function readJson(text: string): unknown {
  try {
    traverse(parse(text), { enter: (node) => node.type === "Object" && refuseRepeatedFields(node as ObjectNode) });
    return JSON.parse(text);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { line, column } = error as Partial<Location>;
    if (!line) throw invalid("The file is not valid JSON.", "文件不是有效的 JSON。");
    throw invalid(
      `The file is not valid JSON at line ${line}, column ${column}. Check the commas, quotes and brackets there.`,
      `文件第 ${line} 行第 ${column} 列不是有效的 JSON，请检查该处的逗号、引号和括号。`,
    );
  }
}

/** A form that the editor can open. It may still have problems to mend before it is published. */
export async function readInstrumentFile(file: Blob): Promise<InstrumentFile> {
  const { format, formatVersion, ...content } = Object(readJson(await readText(file)));
  if (format !== FORMAT) {
    throw invalid(
      `This is not an instrument file: its “format” is not “${FORMAT}”.`,
      `这不是量表文件：其“format”不是“${FORMAT}”。`,
    );
  }
  if (formatVersion > FORMAT_VERSION) {
    throw invalid(
      `The file's “formatVersion” is ${formatVersion}, which needs a later Teachline.`,
      `文件的“formatVersion”为 ${formatVersion}，须先升级 Teachline。`,
    );
  }
  if (formatVersion !== FORMAT_VERSION) {
    throw invalid(
      `“formatVersion” must be the number ${FORMAT_VERSION}.`,
      `“formatVersion”须为数字 ${FORMAT_VERSION}。`,
    );
  }
  const read = readKindAndForm(content);
  refuseProblems(checkStructure(read.form));
  return read;
}
