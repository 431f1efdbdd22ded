import type { Scale, Text } from "../form/form";

/** The built-in instruments' scales, which the editor offers too. */
export const SCALE_LABELS = {
  agreement: [
    { en: "Strongly disagree", zh: "很不同意" },
    { en: "Disagree", zh: "不同意" },
    { en: "Neither", zh: "一般" },
    { en: "Agree", zh: "同意" },
    { en: "Strongly agree", zh: "很同意" },
  ],
  frequency: [
    { en: "Never", zh: "从不" },
    { en: "Rarely", zh: "很少" },
    { en: "Sometimes", zh: "有时" },
    { en: "Usually", zh: "经常" },
    { en: "Always", zh: "总是" },
  ],
  satisfaction: [
    { en: "Very dissatisfied", zh: "很不满意" },
    { en: "Dissatisfied", zh: "不满意" },
    { en: "Neither", zh: "一般" },
    { en: "Satisfied", zh: "满意" },
    { en: "Very satisfied", zh: "很满意" },
  ],
  quality: [
    { en: "Beginning", zh: "初步" },
    { en: "Developing", zh: "发展中" },
    { en: "Secure", zh: "达成" },
    { en: "Strong", zh: "良好" },
    { en: "Exemplary", zh: "示范" },
  ],
  confidence: [
    { en: "Not yet", zh: "尚未做到" },
    { en: "With help", zh: "有人帮助能做到" },
    { en: "On my own, in familiar cases", zh: "常见情况能独立做到" },
    { en: "Confidently, adapting as needed", zh: "熟练且能灵活运用" },
    { en: "Well enough to guide colleagues", zh: "能够指导同事" },
  ],
  grades: [
    { en: "Not met", zh: "不合格" },
    { en: "Met", zh: "合格" },
    { en: "Good", zh: "良好" },
    { en: "Excellent", zh: "优秀" },
  ],
} satisfies Record<string, Text[]>;

export type ScaleName = keyof typeof SCALE_LABELS;

export function scaleFrom(min: number, name: ScaleName): Scale {
  const labels = SCALE_LABELS[name];
  return { min, max: min + labels.length - 1, labels };
}
