import { nameKey } from "@teachline/domain/name-key";
import { Refusal } from "@teachline/domain/refusal";
import { shown } from "@teachline/formats/faults";
import type { CaseColumn, CaseTable } from "@teachline/formats/qca/read-cases";
import { suggestAnchors } from "@teachline/stats/qca/suggest-anchors";
import type { Anchors, Curve, Expectation, QcaInput, Variable } from "@teachline/stats/qca/types";

export type QcaFlags = {
  outcome: string;
  conditions?: string;
  consistency?: string;
  pri?: string;
  frequency?: string;
  expect?: string[];
  calibrate?: string[];
  curve?: Curve;
  negate?: boolean;
  both?: boolean;
  irredundant?: boolean;
  robustness?: boolean;
  timeLimit?: string;
  maxModels?: string;
  cases?: string;
  sheet?: string;
  encoding?: string;
  json?: boolean;
};

const EXPECTATIONS = new Map<string, Expectation | null>([
  ["1", "present"],
  ["0", "absent"],
  ["-", null],
]);

/** Numbers are passed on unchecked: the analysis says what each must be. */
export function readFlags(table: CaseTable, flags: QcaFlags): QcaInput {
  const hasTilde = flags.outcome.startsWith("~") && !table.columns.some(({ name }) => name === flags.outcome);
  const outcome = findColumn(table, flags.outcome.slice(hasTilde ? 1 : 0));
  const conditions =
    flags.conditions === undefined
      ? table.columns.filter((column) => column !== outcome)
      : splitList(flags.conditions).map((name) => findColumn(table, name));
  const anchorsOf = new Map(flags.calibrate?.map((text) => readAnchors(table, text)));
  const variable = (column: CaseColumn): Variable => {
    if (column.fault) throw new Refusal("invalid", column.fault);
    return { name: column.name, values: column.values, anchors: anchorsOf.get(column), curve: flags.curve };
  };
  const seconds = numberOf(flags.timeLimit);
  return {
    cases: table.cases,
    outcome: variable(outcome),
    conditions: conditions.map(variable),
    negate: hasTilde || flags.negate,
    cutOffs: {
      consistency: numberOf(flags.consistency),
      pri: numberOf(flags.pri),
      frequency: numberOf(flags.frequency),
    },
    expectations: Object.fromEntries(
      (flags.expect ?? []).flatMap(splitList).flatMap((text) => readExpectation(table, text)),
    ),
    limits: { timeMs: seconds === undefined ? undefined : seconds * 1000, models: numberOf(flags.maxModels) },
    irredundant: flags.irredundant,
  };
}

function numberOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  return text.trim() === "" ? Number.NaN : Number(text);
}

function splitList(text: string): string[] {
  return text.split(/[,，]/).filter((item) => item.trim() !== "");
}

function splitPair(text: string): [name: string, value: string] {
  const at = text.lastIndexOf("=");
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + 1).trim()];
}

/** By its heading, or failing that without case, spaces and punctuation. */
function findColumn({ columns, leftOut }: CaseTable, wanted: string): CaseColumn {
  const isAlike = ({ name }: { name: string }): boolean => !wanted.includes("~") && nameKey(name) === nameKey(wanted);
  const alike = columns.filter(isAlike);
  const column = columns.find(({ name }) => name === wanted.trim()) ?? (alike.length === 1 ? alike[0] : undefined);
  if (column) return column;
  const names = columns.map(({ name }) => shown(name)).join(", ");
  throw new Refusal(
    "invalid",
    leftOut.find(isAlike)?.reason ?? {
      en: `No column of values is headed "${shown(wanted)}". The file has ${names || "none"}.`,
      zh: `没有名为“${shown(wanted)}”的数值列。文件中有：${names || "无"}。`,
    },
  );
}

function readExpectation(table: CaseTable, text: string): [string, Expectation][] {
  const [name, value] = splitPair(text);
  const expectation = EXPECTATIONS.get(value);
  if (expectation === undefined) {
    throw new Refusal("invalid", {
      en: `--expect "${shown(text)}" is not understood. Write A=1 if A's presence should go with the outcome, A=0 if its absence should, or A=- for neither.`,
      zh: `无法理解 --expect“${shown(text)}”。预期 A 存在时结果出现请写 A=1，预期 A 缺失时出现请写 A=0，不作预期请写 A=-。`,
    });
  }
  const column = findColumn(table, name);
  return expectation ? [[column.name, expectation]] : [];
}

function readAnchors(table: CaseTable, text: string): [CaseColumn, Anchors | undefined] {
  const [name, value] = splitPair(text);
  if (value === "rising" || value === "falling") {
    const column = findColumn(table, name);
    return [column, suggestAnchors(column.values, value) ?? undefined];
  }
  const numbers = value.split(/[,，]/).map(numberOf);
  if (numbers.length !== 3 || !numbers.every(Number.isFinite)) {
    throw new Refusal("invalid", {
      en: `--calibrate "${shown(text)}" is not understood. Write A=OUT,CROSSOVER,IN with three numbers, or A=rising or A=falling for anchors from the data.`,
      zh: `无法理解 --calibrate“${shown(text)}”。请写成 A=完全不隶属,交叉点,完全隶属（三个数），或写 A=rising、A=falling 以按数据取锚点。`,
    });
  }
  const [out, crossover, fullyIn] = numbers as [number, number, number];
  return [findColumn(table, name), { out, crossover, in: fullyIn }];
}
