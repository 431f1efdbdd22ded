import { Refusal } from "@teachline/domain/refusal";
import { orRefuse } from "@teachline/services/qca/word-problems";
import type { Checked, Problem } from "@teachline/stats/qca/types";

/** As `orRefuse`, with a last line that names the flags which would help. */
export function orRefuseWithFlags<Value>(checked: Checked<Value>): Value {
  try {
    return orRefuse(checked);
  } catch (error) {
    const flags = checked.ok ? "" : [...new Set(checked.problems.flatMap(flagsFor))].join(" ");
    if (!(error instanceof Refusal) || !flags) throw error;
    throw new Refusal(error.kind, { en: `${error.text.en}\nSee: ${flags}`, zh: `${error.text.zh}\n参见：${flags}` });
  }
}

function flagsFor(problem: Problem): string[] {
  switch (problem.kind) {
    case "uncalibrated": {
      const { column, suggested } = problem;
      const value = `${column}=${suggested ? [suggested.out, suggested.crossover, suggested.in] : "OUT,CROSSOVER,IN"}`;
      return [`--calibrate ${/^[\p{L}\p{N}_=,.-]+$/u.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`}`];
    }
    case "condition-count":
    case "constant":
    case "missing":
      return ["--conditions"];
    case "too-few-in-rows":
      return ["--frequency"];
    case "no-row-passes":
      return ["--consistency", "--pri"];
    default:
      return [];
  }
}
