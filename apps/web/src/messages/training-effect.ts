import { defineMessages } from "./define-messages";

export const trainingEffect = defineMessages({
  en: {
    of: "Course or programme",
    none: "No course has been held yet",
    noneAdvice: "Once a run is over and its attendance is recorded, its effect can be followed here.",
    nobody: "Nobody in this unit has completed it",
    nobodyAdvice: "Record attendance under Runs, or choose another unit.",
    waiting:
      "{count, plural, one {# teacher} other {# teachers}} finished too recently to be counted. The first are counted from {day}.",
    basis:
      "{count, plural, one {# teacher} other {# teachers}} completed it. The outcome is what observers, " +
      "assessors and interviewers scored in the {days, number} days after each teacher’s last run ({from} to " +
      "{to}).",
    leftOut:
      "{count, plural, one {# other teacher is} other {# other teachers are}} left out for taking the same or overlapping training.",
    open: "Scores are still coming in until {day}, so these figures can change.",
    verdicts: {
      gain: "Participants did better",
      loss: "Participants did worse",
      unclear: "No clear difference",
      "too-early": "Too early to tell",
      "too-few": "Too few teachers",
      "not-comparable": "No teachers are comparable",
    },
    meanings: {
      gain: "They scored higher afterwards than teachers who started at the same level, by more than chance would explain.",
      loss: "They scored lower afterwards than teachers who started at the same level, by more than chance would explain.",
      unclear:
        "The interval includes zero. That does not show that the training did nothing: any gain within it is possible.",
      "too-early":
        "Each group needs {min, number} teachers observed since the training. Assigning observations to both will speed this up.",
      "too-few":
        "Each group needs {min, number} teachers with a level at enrolment and an observed score afterwards. Try a larger unit.",
      "not-comparable":
        "Too few who did not take it started at the participants’ levels, so no fair comparison exists. Try a larger unit, or give seats by lot next time.",
    },
    gain: "Gain against comparable teachers",
    points: "{change} points",
    interval: "95% interval {low} to {high}",
    low: "95% interval from",
    high: "95% interval to",
    counts:
      "Compared: {compared, number} of {measured, number} observed participants, and {others, number} other teachers.",
    observed: "Observed so far: {measured, number} participants and {others, number} others.",
    rate: "Improvement rate",
    beforeAfter: "Observed {before} before and {after} after, for {count, number} participants.",
    othersRate: "Comparable teachers: {rate}.",
    rateNote: "Such a rate includes regression to the mean and ordinary growth, so it is not the training’s effect.",
    chart: "{dimension}: observed score afterwards, by level at enrolment",
    group: "Group",
    verdict: "Verdict",
    dimension: "Dimension",
    groups: {
      participants: "Participants",
      others: "Did not take it",
    },
    hollow: "Faint: nobody alike in the other group",
    levelAxis: "Level at enrolment",
    outcomeAxis: "Observed afterwards",
    limits: {
      title: "What this cannot rule out",
      choice:
        "Teachers were not assigned by lot. Those who took part may have been keener, or better supported, than others at the same level.",
      events:
        "Anything else that reached the participants at the same time, such as new equipment in their department or training that was never recorded, counts as the gain.",
      observers:
        "Observers may have known who took part, and those who were observed may differ from those who were not.",
      chance: "Of many dimensions and courses with no effect, about one in twenty will show a difference by chance.",
    },
  },
  zh: {
    of: "课程或培训项目",
    none: "还没有已结束的课程",
    noneAdvice: "班次结束并登记出勤后，即可在此查看效果。",
    nobody: "该单位还没有教师完成此培训",
    nobodyAdvice: "请在“班次与出勤”中登记出勤，或选择其他单位。",
    waiting: "有 {count, number} 位教师刚完成不久，暂未计入，最早将于 {day} 起计入。",
    basis:
      "共 {count, number} 位教师完成培训。以各人最后一个班次结束后 {days, number} 天内（{from} 至 {to}）的听课、测评和访谈评分为结果。",
    leftOut: "另有 {count, number} 位教师因参加过相同或内容重叠的培训，未纳入对照。",
    open: "{day} 之前仍会有新的评分，以下数字可能变化。",
    verdicts: {
      gain: "参训教师表现更好",
      loss: "参训教师表现更差",
      unclear: "未见明显差异",
      "too-early": "为时尚早",
      "too-few": "人数太少",
      "not-comparable": "没有可比的教师",
    },
    meanings: {
      gain: "培训后，他们的得分高于起点相同的教师，且差距难以用偶然解释。",
      loss: "培训后，他们的得分低于起点相同的教师，且差距难以用偶然解释。",
      unclear: "区间包含零。这不等于培训无效：区间内的任何增益都有可能。",
      "too-early": "两组各需至少 {min, number} 位教师在培训后被观察。为两组教师安排听课可以加快进度。",
      "too-few": "两组各需至少 {min, number} 位教师既有报名时的水平，又有培训后的观察评分。可尝试选择更大的单位。",
      "not-comparable":
        "未参训教师中起点与参训教师相近的太少，无法公平比较。可尝试选择更大的单位，或下次以抽签方式分配名额。",
    },
    gain: "相对可比教师的增益",
    points: "{change} 分",
    interval: "95% 区间：{low} 至 {high}",
    low: "95% 区间下限",
    high: "95% 区间上限",
    counts:
      "参与比较：有观察评分的 {measured, number} 位参训教师中的 {compared, number} 位，以及 {others, number} 位其他教师。",
    observed: "目前有观察评分的：参训教师 {measured, number} 位，其他教师 {others, number} 位。",
    rate: "提升率",
    beforeAfter: "{count, number} 位参训教师的观察评分：培训前 {before}，培训后 {after}。",
    othersRate: "可比教师：{rate}。",
    rateNote: "其中包含均值回归和自然成长，不等于培训的效果。",
    chart: "{dimension}：培训后的观察评分与报名时的水平",
    group: "组别",
    verdict: "结论",
    dimension: "维度",
    groups: {
      participants: "参训教师",
      others: "未参训教师",
    },
    hollow: "浅色：另一组中没有起点相近者",
    levelAxis: "报名时的水平",
    outcomeAxis: "培训后的观察评分",
    limits: {
      title: "本报告无法排除的因素",
      choice: "参训并非抽签决定。参训教师可能比同水平的其他教师更积极，或得到了更多支持。",
      events: "同期只影响参训教师的其他因素（如本部门添置设备、未登记的培训）也会被算作增益。",
      observers: "听课人可能知道谁参加了培训；被观察的教师也可能与未被观察的不同。",
      chance: "即使毫无效果，在众多维度和课程中，也约有二十分之一会偶然显示出差异。",
    },
  },
});
