import { defineMessages } from "./define-messages";

export const observerAgreement = defineMessages({
  en: {
    agreement: {
      tooFew: "Too few double-scored lessons",
      tooFewText:
        "Agreement needs {needed, number} lessons that two observers both scored, and there {count, plural, =0 \
{are none} one {is #} other {are #}}. A head can have a share of the assigned lessons double-scored.",
      verdict: "Agreement is {band}",
      verdictBetween: "With this many, it could be anywhere from {low} to {high}.",
      undefined: "The scores vary too little to measure agreement",
      bands: {
        poor: "poor",
        moderate: "moderate",
        good: "good",
        excellent: "excellent",
      },
      basis: "From {count, number} lessons that two observers scored: the same teacher on the same day.",
      icc: "ICC(1,1)",
      kappa: "Weighted kappa",
      quadratic: "Kappa, quadratic",
      linear: "Kappa, linear",
      linearIs: "Quadratic weights; {value} with linear",
      exact: "Same score",
      exactHint: "of the items that both scored",
      adjacent: "Within one point",
      adjacentHint: "the same score, or the next one",
      interval: "95% interval {low} to {high}",
      intervalHeading: "95% interval",
      range: "{low} to {high}",
      low: "95% interval, low",
      high: "95% interval, high",
      aboutIcc:
        "The ICC is the share of the differences in lesson scores that comes from the lessons and not from who " +
        "observed them: under 0.5 is poor, and from 0.75 good. It is the one-way form for a single observer, " +
        "because pairs change from lesson to lesson and most lessons have one observer.",
      aboutKappa:
        "Kappa is agreement on single items beyond what chance would give: 0 is chance, and 1 is perfect. Its " +
        "weights count a near miss for less than a wide one. The figure here is the average over items.",
      byItem: "By item",
      byItemHint:
        "Items with low agreement are the ones to discuss with observers. An item needs {needed, number} lessons.",
      rounded: "rounded",
      roundedHint: "Where scores lie between the points of a scale, kappa and the shares use the nearest point.",
      item: "Item",
      scale: "Scale",
      lessons: "Lessons",
      severities: "How strict is each observer?",
      ownSeverity: "How strict are you?",
      severityHint:
        "Severity is how many points out of 100 an observer scores below colleagues who saw the same lessons. With few lessons it is pulled towards zero.",
      groupsHint:
        "These observers form {count, number} groups that share no lessons, so compare them only within a group.",
      noOwn: "None of your lessons has been double-scored yet.",
      observer: "Observer",
      reading: "In words",
      severity: "Severity",
      axis: "More lenient ↔ stricter",
      group: "Group",
      verdicts: {
        strict: "Stricter than colleagues",
        lenient: "More lenient than colleagues",
        inLine: "No clear difference",
        few: "Needs {needed, number} shared lessons",
      },
    },
  },
  zh: {
    agreement: {
      tooFew: "双人评分的课太少",
      tooFewText:
        "至少需要 {needed, number} 节由两位听课人共同评分的课，目前有 {count} 节。负责人安排听课时可设置双人评分比例。",
      verdict: "评分一致性：{band}",
      verdictBetween: "以目前的课数，实际水平可能介于“{low}”和“{high}”之间。",
      undefined: "评分几乎没有差异，无法衡量一致性",
      bands: {
        poor: "较差",
        moderate: "中等",
        good: "良好",
        excellent: "很好",
      },
      basis: "依据 {count, number} 节双人评分的课（同一教师、同一天）。",
      icc: "ICC(1,1)",
      kappa: "加权 Kappa",
      quadratic: "Kappa（平方权重）",
      linear: "Kappa（线性权重）",
      linearIs: "平方权重；线性权重为 {value}",
      exact: "完全一致",
      exactHint: "占两人都评分的项目",
      adjacent: "相差不超过一级",
      adjacentHint: "评分相同或相邻",
      interval: "95% 区间 {low} 至 {high}",
      intervalHeading: "95% 区间",
      range: "{low} 至 {high}",
      low: "95% 区间下限",
      high: "95% 区间上限",
      aboutIcc:
        "ICC（组内相关系数）表示课堂总分的差异中，有多大比例来自课本身而非听课人：低于 0.5 为较差，0.75 及以上为良好。这里采用单向、单个评分者的形式，因为每节课的听课人组合不同，且多数课只有一位听课人。",
      aboutKappa:
        "Kappa 表示各评分项扣除偶然因素后的一致程度：0 相当于随机，1 为完全一致。加权后，分差越小扣得越少。这里是各评分项的平均值。",
      byItem: "各评分项",
      byItemHint: "一致性低的项目值得与听课人一起讨论。每项至少需要 {needed, number} 节课。",
      rounded: "已取整",
      roundedHint: "评分不是整数时，Kappa 和一致率按最接近的等级计算。",
      item: "评分项",
      scale: "分值范围",
      lessons: "课数",
      severities: "各听课人的宽严程度",
      ownSeverity: "您的宽严程度",
      severityHint: "严格度是指对同样的课，某位听课人比同事平均低多少分（百分制）。课数较少时，估计值会向零收缩。",
      groupsHint: "这些听课人分为 {count} 组，组间没有共同评分的课，只能在组内比较。",
      noOwn: "您还没有参与过双人评分。",
      observer: "听课人",
      reading: "解读",
      severity: "严格度",
      axis: "偏宽 ↔ 偏严",
      group: "组",
      verdicts: {
        strict: "比同事偏严",
        lenient: "比同事偏宽",
        inLine: "无明显差异",
        few: "至少需要 {needed, number} 节课",
      },
    },
  },
});
