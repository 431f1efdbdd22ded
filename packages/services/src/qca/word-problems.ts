import type { Localized } from "@teachline/domain/locale";
import { Refusal } from "@teachline/domain/refusal";
import type { Anchors, Checked, Problem } from "@teachline/stats/qca/types";
import { figure, listed, type NameOf, ownName, quoted } from "./phrases";

const SETTINGS: Record<Extract<Problem, { kind: "bad-setting" }>["setting"], Localized> = {
  consistency: {
    en: "The consistency cut-off must be a number from 0 to 1, such as 0.8.",
    zh: "一致性阈值须是 0 到 1 之间的数，例如 0.8。",
  },
  pri: {
    en: "The PRI cut-off must be a number from 0 to 1, such as 0.7.",
    zh: "PRI 阈值须是 0 到 1 之间的数，例如 0.7。",
  },
  frequency: { en: "The frequency cut-off must be a whole number, 1 or more.", zh: "频数阈值须是不小于 1 的整数。" },
  timeMs: { en: "The time limit must be a number above 0.", zh: "时间上限须是大于 0 的数。" },
  models: {
    en: "The number of models to list must be a whole number, 1 or more.",
    zh: "列出的模型数须是不小于 1 的整数。",
  },
};

/** The value of `analyse` or `tabulate`, or a refusal with a line for each problem. */
export function orRefuse<Value>(checked: Checked<Value>, nameOf?: NameOf): Value {
  if (checked.ok) return checked.value;
  const texts = checked.problems.map((problem) => wordProblem(problem, nameOf));
  throw new Refusal("invalid", { en: texts.map(({ en }) => en).join("\n"), zh: texts.map(({ zh }) => zh).join("\n") });
}

/** Names the case or the column, and says what to do. */
export function wordProblem(problem: Problem, nameOf: NameOf = ownName): Localized {
  const column = quoted(nameOf("column" in problem ? problem.column : ""));
  switch (problem.kind) {
    case "case-count":
      return {
        en: `An analysis needs ${problem.min} to ${problem.max} cases, and this one has ${problem.count}. ${problem.count < problem.min ? "Add" : "Remove"} some.`,
        zh: `分析需要 ${problem.min} 至 ${problem.max} 个案例，现有 ${problem.count} 个。请${problem.count < problem.min ? "增加" : "减少"}案例。`,
      };
    case "condition-count":
      return {
        en: `An analysis needs 1 to ${problem.max} conditions, and this one has ${problem.count}. Choose those that matter most: three to eight is usual.`,
        zh: `分析需要 1 至 ${problem.max} 个条件，现有 ${problem.count} 个。请选出最重要的条件，通常为三至八个。`,
      };
    case "repeated-column":
      return {
        en: `${column.en} is used twice. Use each column once, as the outcome or as a condition.`,
        zh: `${column.zh}用了两次。每一列只能用一次，作为结果或作为条件。`,
      };
    case "unknown-expectation":
      return {
        en: `There is an expectation for ${column.en}, which is not one of the conditions. Correct the name, or remove the expectation.`,
        zh: `为${column.zh}设定了方向预期，但它不是所选的条件。请更正名称或删除该预期。`,
      };
    case "bad-setting":
      return SETTINGS[problem.setting];
    case "bad-anchors":
      return {
        en: `The anchors of ${column.en} are ${inOrder(problem.anchors)}. Give three different numbers, with the crossover between fully out and fully in.`,
        zh: `${column.zh}的锚点是 ${inOrder(problem.anchors)}。请给出三个不同的数，且交叉点须介于完全不隶属与完全隶属之间。`,
      };
    case "missing": {
      const cases = listed(problem.cases);
      return {
        en: `${column.en} has no value for ${cases.en}. Fill in what is missing, or leave out ${problem.cases.length > 1 ? "those cases" : "that case"} or the column.`,
        zh: `${cases.zh}缺少${column.zh}的值。请补全，或去掉相应的案例或这一列。`,
      };
    }
    case "uncalibrated": {
      const [name, example] = [listed([problem.case]), problem.suggested && inOrder(problem.suggested)];
      return {
        en:
          `${column.en} is not calibrated: ${name.en} has ${problem.value}, and a membership lies from 0 to ` +
          `1. Calibrate it with three anchors (fully out, crossover, fully in)${example ? `, such as ${example}` : ""}.`,
        zh: `${column.zh}尚未校准：${name.zh}的值是 ${problem.value}，而隶属度须在 0 到 1 之间。请用三个锚点（完全不隶属、交叉点、完全隶属）校准${example ? `，例如 ${example}` : ""}。`,
      };
    }
    case "constant":
      return {
        en:
          `${column.en} is constant: every case has ${figure(problem.value)}, so it tells no cases apart. ` +
          `${problem.isOutcome ? "Choose another outcome" : "Leave this condition out"}, or add cases that ` +
          "differ on it.",
        zh: `${column.zh}是常量：所有案例都是 ${figure(problem.value)}，无法区分案例。请${problem.isOutcome ? "另选结果变量" : "去掉这个条件"}，或补充在这方面不同的案例。`,
      };
    case "crossover": {
      const [cases, crossover] = [listed(problem.cases), problem.anchors?.crossover];
      const advice =
        crossover === undefined
          ? {
              en: "Decide which side it is on, and enter 0.501 or 0.499, say.",
              zh: "请判断它属于哪一侧，改填 0.501 或 0.499 等。",
            }
          : {
              en: `Move the crossover from ${crossover} to a value that no case has.`,
              zh: `请把交叉点从 ${crossover} 移到没有案例取到的值。`,
            };
      return {
        en: `${column.en} has a membership of exactly 0.5 for ${cases.en}: neither in nor out, so in no row of the truth table. ${advice.en}`,
        zh: `${cases.zh}在${column.zh}上的隶属度恰为 0.5，既非隶属也非不隶属，无法归入真值表的任何一行。${advice.zh}`,
      };
    }
    case "too-few-in-rows":
      return {
        en:
          `No row of the truth table passes the frequency cut-off of ${problem.frequency} cases: the fullest ` +
          `has ${problem.largest}. Lower the cut-off to ${problem.largest}, or use fewer conditions.`,
        zh: `真值表中没有一行达到 ${problem.frequency} 个案例的频数阈值，最多的一行只有 ${problem.largest} 个。请把阈值降到 ${problem.largest}，或减少条件。`,
      };
    case "no-row-passes": {
      const { cutOffs, best } = problem;
      const [outcome, cases] = [quoted(nameOf(problem.outcome)), listed(best.cases)];
      // Rounded down, so that a cut-off copied from the message lets the row in.
      const [consistency, pri] = [best.consistency, best.pri].map((value) => Math.floor(value * 1000 + 1e-7) / 1000);
      return {
        en:
          `No row of the truth table passes the cut-offs for ${outcome.en} (consistency ${cutOffs.consistency}, ` +
          `PRI ${cutOffs.pri}). The nearest, with ${cases.en}, has consistency ${consistency} and PRI ${pri}. ` +
          "Lower the cut-offs, though a consistency under 0.75 is weak evidence, or try other conditions or " +
          "anchors.",
        zh: `对于${outcome.zh}，真值表中没有一行达到阈值（一致性 ${cutOffs.consistency}，PRI ${cutOffs.pri}）。最接近的一行含${cases.zh}，一致性为 ${consistency}，PRI 为 ${pri}。请降低阈值（一致性低于 0.75 时证据较弱），或换用其他条件或锚点。`,
      };
    }
  }
}

function inOrder(anchors: Anchors): string {
  return `${anchors.out}, ${anchors.crossover}, ${anchors.in}`;
}
