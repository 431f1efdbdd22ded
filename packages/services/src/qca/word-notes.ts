import type { Localized } from "@teachline/domain/locale";
import { MAX_PRIME_IMPLICANTS } from "@teachline/stats/qca/settings";
import { type Analysis, SOLUTIONS, type SolutionName, type Warning } from "@teachline/stats/qca/types";
import { figure, listed, type NameOf, ownName, quoted } from "./phrases";

const SOLUTION_NAMES: Record<SolutionName, string> = {
  complex: "复杂解",
  parsimonious: "简约解",
  intermediate: "中间解",
};

/** All that the reader of an analysis should be told: its warnings, and each search that a limit cut short. */
export function wordNotes(analysis: Analysis, nameOf?: NameOf): Localized[] {
  return [
    ...analysis.warnings.map((warning) => wordWarning(warning, nameOf)),
    ...SOLUTIONS.flatMap((name) => wordStatus(analysis, name) ?? []),
  ];
}

export function wordWarning(warning: Warning, nameOf: NameOf = ownName): Localized {
  const column = quoted(nameOf("column" in warning ? warning.column : warning.outcome));
  switch (warning.kind) {
    case "outcome-at-crossover": {
      const cases = listed(warning.cases);
      return {
        en:
          `The outcome ${column.en} has a membership of exactly 0.5 for ${cases.en}, which is neither success ` +
          "nor failure. The figures stand, but to settle it, move the value or the crossover a little.",
        zh: `${cases.zh}在结果${column.zh}上的隶属度恰为 0.5，既不算成功也不算未成功。各项数值仍然有效；如需明确归类，请略微调整该值或交叉点。`,
      };
    }
    case "one-sided":
      return {
        en: `Every case is ${warning.side === "in" ? "above" : "below"} 0.5 in ${column.en}, so the data show only one side of it. Check its anchors, or leave it out.`,
        zh: `所有案例在${column.zh}上的隶属度都${warning.side === "in" ? "高于" : "低于"} 0.5，数据只反映了它的一面。请检查锚点，或不使用这一列。`,
      };
    case "every-row-passes":
      return {
        en:
          `Every row with enough cases passes the cut-offs for ${column.en}, so there is nothing to contrast, ` +
          "and the parsimonious solution asks for no condition. Raise the consistency or PRI cut-off.",
        zh: `对于${column.zh}，案例数足够的各行都达到了阈值，缺少可供对比的行，简约解因此不含任何条件。请提高一致性或 PRI 阈值。`,
      };
  }
}

/** Null if the solution is complete. */
export function wordStatus(analysis: Analysis, name: SolutionName): Localized | null {
  const { status, limit, models } = analysis[name];
  if (status === "complete" || limit === null) return null;
  const [seconds, most] = [figure(analysis.limits.timeMs / 1000), analysis.limits.models];
  const cause = {
    time: { en: `its share of the time limit of ${seconds} s`, zh: `时间上限（共 ${seconds} 秒）` },
    models: { en: `the limit of ${most} on models listed`, zh: `最多列出 ${most} 个模型的上限` },
    terms: {
      en: `the limit of ${MAX_PRIME_IMPLICANTS.toLocaleString("en")} candidate terms`,
      zh: `${MAX_PRIME_IMPLICANTS} 个候选项的上限`,
    },
  }[limit];
  const advice =
    limit === "terms"
      ? { en: "Use fewer conditions.", zh: "请减少条件。" }
      : { en: "Use fewer conditions, or raise the limit.", zh: "请减少条件或提高上限。" };
  if (status === "stopped") {
    return {
      en: `There is no ${name} solution: the search was stopped at ${cause.en}, before any model was proven minimal. ${advice.en}`,
      zh: `未能得出${SOLUTION_NAMES[name]}：搜索达到${cause.zh}而中止，尚未证明任何模型为最简。${advice.zh}`,
    };
  }
  const isInherited = name === "intermediate" && status === "partial-list" && limit === "models";
  const search = isInherited
    ? { en: "a solution that it builds on", zh: "它所依据的解" }
    : { en: "the search", zh: "搜索" };
  const isSure = status === "more-models";
  return {
    en:
      `The list of ${name} models is incomplete. ${models.length > 1 ? `The ${models.length} found are` : "The one found is"} ` +
      `proven minimal, but ${isSure ? "more exist" : "others may exist"}: ${search.en} reached ${cause.en}. ` +
      `${advice.en}`,
    zh: `${SOLUTION_NAMES[name]}的模型未列全。已找到的 ${models.length} 个均已证明为最简，但${isSure ? "还有" : "可能还有"}其他模型：${search.zh}达到了${cause.zh}。${advice.zh}`,
  };
}
