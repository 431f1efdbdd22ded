import { defineMessages } from "./define-messages";

export const pathwaySteps = defineMessages({
  en: {
    steps: {
      label: "Steps",
      choose: { name: "Choose", known: "outcome and conditions" },
      calibrate: { name: "Say what is high", known: "calibration" },
      table: { name: "Sort the cases", known: "truth table" },
      result: { name: "Read the result", known: "solutions" },
      chooseFirst: "Choose an outcome and at least one condition.",
    },
    choose: {
      outcome: {
        title: "What counts as success?",
        known: "outcome",
        description:
          "The one thing that you want to understand. Its absence is explained too, since failure often has paths of its own.",
        none: "Choose one",
      },
      conditions: {
        title: "What might go with it?",
        known: "conditions",
        description: "Tick those that you have a reason to think matter. Three to six is usual.",
        fromReviews:
          "Self-review figures are means from 1 to 5, from the reviews that had been filled in when this analysis was made.",
        openReviews: "Unit self-reviews",
      },
      groups: {
        competence: "Digital competence",
        activity: "Training, observation and feedback",
        elements: "Self-review: the five elements of governance",
        conditions: "Self-review: conditions for change",
        table: "From a table",
      },
      missing: "{count, number} missing",
      noValues: "no values",
      unusable: "cannot be used",
      fewCases:
        "With {cases, plural, one {# case} other {# cases}} and {conditions, plural, one {# condition} other {# conditions}}, " +
        "chance alone can give paths that look reliable. Aim for at least four cases for each condition.",
      cases: {
        title: "What is compared",
        known: "cases",
        case: "Case",
        count: "{count, number} of {all, number} cases are in the analysis. Untick one to leave it out.",
        leftOut: "Left out: {names}.",
        includeAll: "Include all",
        allData: "All data",
        missing: "missing",
      },
    },
    gaps: {
      title: "{count, plural, one {One case lacks} other {# cases lack}} a value",
      line: "{column}: {names}",
      why: "A unit has no figure when too few teachers or responses stand behind it, or nothing was recorded.",
      advice: "A missing value is never taken as zero. Leave the cases out, or do without the column.",
      leaveOut: "{count, plural, one {Leave this case out} other {Leave these # cases out}}",
      tooMany: "Too few cases would remain, so choose other columns.",
    },
    figures: {
      title: "Add outside figures",
      description:
        "Bring in what Teachline does not know, such as economic development. Name the cases in the first column, and give each figure a column. A heading that was added before is replaced.",
      template: "Template",
      case: "Name",
      economy: "Economic development",
      added: "Added: {names}.",
      replaced: "Replaced: {names}.",
      lacking: "The table has no row for {names}.",
      unmatched: "These rows name no case here, and were not used: {names}.",
    },
    calibrate: {
      title: "What counts as high?",
      known: "calibration",
      description:
        "The method asks how far each case has each quality, from 0 (not at all) to 1 (fully). Three numbers, " +
        "the anchors, turn your figures into these memberships: where a case clearly lacks it, where it " +
        "is borderline, and where it clearly has it.",
      advice:
        "The suggested anchors only split these cases into two halves. If a number has a meaning of its " +
        "own, such as a target or a pass mark, use that instead. Where less is better, as for staff turnover, " +
        "choose “Look for low”.",
      outcome: "Outcome",
      direction: "Which values of {name} to look for",
      directions: {
        rising: { name: "Look for high", known: "rising" },
        falling: { name: "Look for low", known: "falling" },
        none: { name: "Already 0 to 1", known: "memberships" },
      },
      marks: { out: "Clearly not", crossover: "Borderline", in: "Clearly so" },
      anchors: { out: "fully out", crossover: "crossover", in: "fully in" },
      histogram: "How the cases spread in {name}",
      bin: "{from} to under {to}",
      cases: "Cases",
      members: "{count, number} of {all, number} count as having {state}.",
      suggest: "Use suggested anchors",
      suggested: "Suggested",
    },
    table: {
      title: "Which combinations go with it?",
      known: "truth table",
      description:
        "Cases that are alike in every condition share a row. A row passes if it goes with {outcome} well enough by all three cut-offs, and the paths are made from the rows that pass.",
      hints: {
        consistency: "How dependably the combination comes with the outcome. 0.8 is usual, and under 0.75 is weak.",
        pri: "How far it points to the outcome rather than its opposite. 0.7 is usual, and under 0.5 is doubtful.",
        frequency: "A row with fewer cases is treated as unseen. 1 suits a few dozen cases; use more for hundreds.",
      },
      effect:
        "{passing, number} of the {rows, number} combinations seen {passing, plural, one {passes} other {pass}}, " +
        "holding {held, number} of the {cases, number} cases.{unseen, plural, =0 {} " +
        "one { One more is possible and has no case (a logical remainder).} " +
        "other { # more are possible and have no case (logical remainders).}}",
      verdict: "Verdict",
      cases: "Cases",
      statuses: { positive: "Passes", negative: "Does not", remainder: "Too few" },
    },
    expectations: {
      title: "What do you already expect?",
      known: "directional expectations",
      description:
        "Optional. For combinations that no case has, the balanced reading assumes only what you would expect " +
        "anyway. Say which state of each condition should go with {outcome}. For its absence, these are " +
        "reversed.",
      none: "No expectation",
      helps: "Expect {state}",
    },
  },
  zh: {
    steps: {
      label: "步骤",
      choose: { name: "选择内容", known: "结果与条件" },
      calibrate: { name: "界定高低", known: "校准" },
      table: { name: "归类案例", known: "真值表" },
      result: { name: "解读结果", known: "组态解" },
      chooseFirst: "请选择一个结果和至少一个条件。",
    },
    choose: {
      outcome: {
        title: "以什么衡量成功？",
        known: "结果变量",
        description: "选出您想理解的那一项。未能成功往往另有路径，因此也会一并分析。",
        none: "请选择",
      },
      conditions: {
        title: "哪些因素可能与之相伴？",
        known: "条件变量",
        description: "勾选您有理由认为重要的因素，通常为三至六个。",
        fromReviews: "单位自评的数值是 1 至 5 的平均分，取自创建本分析时已填写的自评。",
        openReviews: "查看单位自评",
      },
      groups: {
        competence: "数字能力",
        activity: "培训、听课与评教",
        elements: "单位自评：治理五要素",
        conditions: "单位自评：改革的条件",
        table: "来自表格",
      },
      missing: "缺 {count, number} 个",
      noValues: "没有数据",
      unusable: "无法使用",
      fewCases:
        "只有 {cases, number} 个案例却有 {conditions, number} 个条件时，仅凭偶然也可能得出看似可靠的路径。建议案例数至少为条件数的四倍。",
      cases: {
        title: "比较的对象",
        known: "案例",
        case: "案例",
        count: "{all, number} 个案例中有 {count, number} 个参与分析。取消勾选即可排除。",
        leftOut: "已排除：{names}。",
        includeAll: "全部纳入",
        allData: "全部数据",
        missing: "缺失",
      },
    },
    gaps: {
      title: "{count, number} 个案例有缺失值",
      line: "{column}：{names}",
      why: "教师或答卷过少，或者没有任何记录时，单位就没有相应的数值。",
      advice: "缺失值不会被当作 0。请排除这些案例，或不使用相应的列。",
      leaveOut: "排除这 {count, number} 个案例",
      tooMany: "排除后剩余的案例太少，请改选其他列。",
    },
    figures: {
      title: "添加外部数据",
      description:
        "可以导入系统中没有的数据，例如经济发展水平。第一列写案例名称，每项数据各占一列。与先前添加的列同名时，将替换该列。",
      template: "模板",
      case: "名称",
      economy: "经济发展水平",
      added: "已添加：{names}。",
      replaced: "已替换：{names}。",
      lacking: "表格中没有这些案例：{names}。",
      unmatched: "这些行没有对应的案例，未被使用：{names}。",
    },
    calibrate: {
      title: "多高才算高？",
      known: "校准",
      description:
        "这种方法关注每个案例在多大程度上具备某个特征，从 0（完全不具备）到 1（完全具备），称为隶属度。原始数据通过三个锚点换算为隶属度：明显不具备、介于两者之间、明显具备。",
      advice:
        "建议的锚点只是把这些案例分成两半。如果某个数值本身有意义，例如目标值或合格线，请优先使用。对于教师流失率这类越低越好的指标，请选择“以低为准”。",
      outcome: "结果",
      direction: "{name}的校准方向",
      directions: {
        rising: { name: "以高为准", known: "正向" },
        falling: { name: "以低为准", known: "反向" },
        none: { name: "已是 0 至 1", known: "隶属度" },
      },
      marks: { out: "明显不是", crossover: "分界", in: "明显是" },
      anchors: { out: "完全不隶属", crossover: "交叉点", in: "完全隶属" },
      histogram: "各案例{name}的分布",
      bin: "{from} 至 {to}（不含）",
      cases: "案例数",
      members: "{all, number} 个案例中有 {count, number} 个算作{state}。",
      suggest: "使用建议的锚点",
      suggested: "建议值",
    },
    table: {
      title: "哪些组合与结果相伴？",
      known: "真值表",
      description:
        "各项条件都相同的案例归入同一行。某一行与“{outcome}”的关联达到全部三个阈值即为通过，路径由通过的各行归纳而来。",
      hints: {
        consistency: "出现该组合时，结果有多稳定地随之出现。通常取 0.8，低于 0.75 则证据较弱。",
        pri: "该组合在多大程度上只指向这一结果，而非其反面。通常取 0.7，低于 0.5 则存疑。",
        frequency: "案例少于此数的行视同未观察到。几十个案例时取 1，数百个时宜取更大的值。",
      },
      effect:
        "观察到的 {rows, number} 种组合中有 {passing, number} 种通过，涵盖 {cases, number} 个案例中的 {held, number} 个。{unseen, plural, =0 {} other {另有 # 种可能的组合没有案例（逻辑余项）。}}",
      verdict: "判定",
      cases: "案例",
      statuses: { positive: "通过", negative: "未通过", remainder: "案例过少" },
    },
    expectations: {
      title: "您事先有哪些预期？",
      known: "方向预期",
      description:
        "可不填。对于没有案例的组合，折中的解读只采用符合您预期的假设。请说明各条件的哪种状态应当与“{outcome}”相伴；分析相反的结果时，预期也随之反转。",
      none: "没有预期",
      helps: "预期{state}",
    },
  },
});
