import { readFile } from "node:fs/promises";
import type { DateOrder, Mapping } from "@teachline/domain/import-plan";
import { invalid } from "@teachline/domain/refusal";
import { TOP_ROWS } from "@teachline/formats/limits";
import { decodeText } from "@teachline/formats/values/decode-text";
import { mappingInput } from "@teachline/services/import/mapping-input";
import { userPath } from "../../runtime/config";
import { unreadable } from "./open-input";

export type MappingFlags = {
  mapping?: string;
  format?: string;
  encoding?: string;
  sheet?: string;
  headerRow?: string;
  column?: string[];
  dateOrder?: DateOrder;
  timeZone?: string;
  set?: string[];
};

/** The choices of `--mapping`, under those of the other flags. */
export async function readMapping(flags: MappingFlags): Promise<Mapping> {
  const saved = flags.mapping === undefined ? {} : await readSaved(userPath(flags.mapping));
  const { format, encoding, sheet, dateOrder, timeZone } = flags;
  const headerRow = flags.headerRow === undefined ? undefined : rowNumber(flags.headerRow);
  const chosen = Object.entries({ format, encoding, sheet, headerRow, dateOrder, timeZone });
  const columns = pairs("--column", "field=Heading", flags.column).map(([id, heading]) => [id, heading || null]);
  const mapping = {
    ...saved,
    ...Object.fromEntries(chosen.filter(([, value]) => value !== undefined)),
    columns: { ...saved.columns, ...Object.fromEntries(columns) },
    settings: { ...saved.settings, ...Object.fromEntries(pairs("--set", "name=value", flags.set)) },
  };
  return checked(mapping, "The options");
}

/** A mapping, or a report that holds one. */
async function readSaved(path: string): Promise<Mapping> {
  const bytes = await readFile(path).catch((error) => Promise.reject(unreadable(path, error)));
  let json: { mapping?: unknown } | null;
  try {
    json = JSON.parse((await decodeText(bytes)) ?? "");
  } catch (error) {
    const { message } = error as Error;
    throw invalid(`${path} is not JSON: ${message}.`, `${path} 不是有效的 JSON：${message}。`);
  }
  return checked(json?.mapping ?? json, path);
}

function checked(mapping: unknown, origin: string): Mapping {
  const { data, error } = mappingInput.safeParse(mapping);
  if (data) return data;
  const faults = error.issues.map(({ path, message }) => [...path, message].join(": ")).join("; ");
  throw invalid(`${origin} cannot be used as a mapping. ${faults}.`, `${origin} 不是有效的映射：${faults}。`);
}

function rowNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= TOP_ROWS) return Number(text);
  throw invalid(
    `--header-row takes a number from 1 to ${TOP_ROWS}, not "${text}".`,
    `--header-row 应为 1 至 ${TOP_ROWS} 的整数，而不是“${text}”。`,
  );
}

function pairs(flag: string, form: string, values: string[] = []): [string, string][] {
  return values.map((text) => {
    const at = text.indexOf("=");
    if (at < 1) throw invalid(`${flag} takes ${form}, not "${text}".`, `${flag} 应写成 ${form}，而不是“${text}”。`);
    return [text.slice(0, at), text.slice(at + 1)];
  });
}
