import type { Locale } from "@teachline/domain/locale";

export type Edition = 1 | 2;

/** A line in English and Chinese, and the one edition that has it if not both do. */
type Line = [en: string, zh: string, only?: Edition];

const SAFETY_PLEDGE: Line = [
  "Everyone is bound by the safety rules alike, and obeying the law on safety at work is the duty of every worker.",
  "安全规程面前人人平等，遵守安全生产法是每一名劳动者的义务。",
];
const pledgeInFirst: Line = [SAFETY_PLEDGE[0], SAFETY_PLEDGE[1], 1];

const LINES: Line[] = [
  ["# Project 1: Entering the workshop", "# 项目一 走进实训车间"],
  ["## Task 1: Working safely", "## 任务一 安全操作"],
  ["Button your cuffs and put on goggles before you switch on a machine.", "开机之前扣好袖口，戴上护目镜。"],
  SAFETY_PLEDGE,
  [
    "The law gives a worker the right to refuse an order that puts lives at risk.",
    "法律规定，劳动者有权拒绝违章指挥和强令冒险作业。",
  ],
  [
    "An apprentice has the same legal rights as any other employee and may not be treated unfairly.",
    "学徒依法享有与其他职工平等的权利，不得受到歧视。",
  ],
  ["The emergency stop is the red button to the right of the headstock.", "急停按钮是主轴箱右侧的红色按钮。"],
  [
    "Sleep well and exercise daily, because a healthy body keeps the mind alert.",
    "保证睡眠，坚持锻炼，身体健康才能精神集中。",
  ],
  [
    "When a failed test leaves you anxious, talk about your feelings and give yourself time to recover.",
    "考核失利后感到焦虑，要学会倾诉，及时调节情绪。",
    2,
  ],
  [
    "No order is worth an injury: cherish your own life and health.",
    "任何订单都不值得用受伤去换，要珍爱自己的生命和健康。",
    2,
  ],
  ["## Task 2: Knowing the trade", "## 任务二 认识钳工"],
  [
    "Bench work includes marking out, sawing, filing, drilling and tapping.",
    "钳工的基本操作包括划线、锯削、锉削、钻孔和攻螺纹。",
  ],
  [
    "The bronze casters of ancient China left a heritage of craft that we still admire.",
    "古代青铜铸造技艺是中华优秀传统文化的宝贵遗产。",
  ],
  [
    "Mortise and tenon joints hold the wisdom of generations of Chinese carpenters.",
    "榫卯结构凝聚着中国古代工匠世代相传的智慧。",
  ],
  [
    "Since reform and opening began, manufacturing has carried China towards modernisation.",
    "改革开放以来，制造业有力推动了中国式现代化建设。",
  ],
  ["# Project 2: Measuring", "# 项目二 测量与检验"],
  ["## Task 1: Using callipers", "## 任务一 使用游标卡尺"],
  ["Wipe the jaws and check that the two zero marks line up.", "擦净量爪，检查主尺与游标的零线是否对齐。"],
  [
    "Read the whole millimetres on the main scale and add the vernier reading.",
    "先在主尺上读出整毫米数，再加上游标的读数。",
  ],
  ["Measure each diameter at three places and take the mean.", "每个直径测量三处，取平均值。"],
  pledgeInFirst,
  ["## Task 2: Keeping records", "## 任务二 填写检验记录"],
  [
    "Write down what you measured, honestly, even when the part must be scrapped.",
    "即使零件报废，也要诚实记录测量结果，绝不弄虚作假。",
  ],
  ["To sign an inspection sheet is to take responsibility for it.", "在检验单上签名，就意味着对它负责到底。"],
  ["Keep your word to a customer, since trust is built on promises kept.", "对客户要信守承诺，诚信是立身之本。"],
  [
    "Fill in the sheet in standard Chinese characters and hand over your shift in Putonghua.",
    "填写记录要使用规范汉字，交接班时要讲普通话。",
    2,
  ],
  [
    "Drawings for defence orders are state secrets, and guarding them protects national security.",
    "军品图纸属于国家秘密，严守秘密就是维护国家安全。",
    2,
  ],
  ["# Project 3: Making a hammer", "# 项目三 制作手锤"],
  ["## Task 1: Sawing and filing", "## 任务一 锯削与锉削"],
  [
    "Fit the blade with its teeth pointing forwards and saw at about forty strokes a minute.",
    "安装锯条时齿尖朝前，锯削速度约为每分钟四十次。",
  ],
  [
    "Leave half a millimetre for filing, and check flatness with a straight edge.",
    "留出半毫米锉削余量，用刀口尺检查平面度。",
  ],
  pledgeInFirst,
  [
    "Model workers show the spirit of craftsmanship by striving to do better with every part.",
    "劳动模范对每一个零件精益求精，体现了工匠精神。",
  ],
  ["Skill comes from diligent practice and from not giving up.", "技能来自勤学苦练，来自永不放弃的坚持。"],
  [
    "The fitters who build our spacecraft carry on a spirit of dedication and innovation.",
    "装配航天器的钳工们传承着奉献与创新的航天精神。",
    2,
  ],
  [
    "Dare to innovate: a better jig often begins as an apprentice's idea.",
    "要勇于创新，一件好夹具往往源于学徒的一个想法。",
    2,
  ],
  ["## Task 2: Working as a team", "## 任务二 小组装配"],
  ["Drill the handle hole at ten millimetres and chamfer both sides.", "钻直径十毫米的锤柄孔，两端倒角。"],
  [
    "Share out the work and help one another, for a team achieves what nobody can alone.",
    "小组成员要分工合作、互相帮助，团队的力量大于个人。",
  ],
  ["Rely on yourself first, and persevere when the work gets hard.", "遇到困难先靠自己，自强不息，坚持到底。"],
  [
    "Students of different ethnic groups work side by side here as one family.",
    "各民族同学在车间里团结互助，亲如一家。",
    2,
  ],
  ["# Project 4: Going to work", "# 项目四 走向岗位"],
  [
    "A production line is served daily, weekly and yearly according to its maintenance plan.",
    "生产线按照保养计划进行日保养、周保养和年度检修。",
  ],
  pledgeInFirst,
  [
    "In the revolutionary years, workers in the Red Army's arsenals repaired rifles with little more than files.",
    "革命战争年代，红军兵工厂的工人靠几把锉刀修理枪械。",
    1,
  ],
  [
    "Party members in the plant take the lead in serving the people and take on the hardest jobs.",
    "厂里的共产党员牢记为人民服务的宗旨，带头承担最艰苦的任务。",
  ],
  [
    "China has a large population and few resources for each person, so we must save steel and energy.",
    "我国人口众多，人均资源较少，必须节约钢材和能源。",
  ],
  [
    "Technicians on overseas projects learn to respect other cultures and to cooperate across borders.",
    "参与海外项目的技术人员要尊重各国文化，开展国际合作。",
    2,
  ],
  [
    "In a global economy, countries depend on each other and gain from working together.",
    "经济全球化使各国相互依存，合作才能共赢。",
    2,
  ],
];

/** A simulated vocational textbook. Its second edition drops a pledge that the first repeats, and fills some gaps. */
export function sampleTextbook(edition: Edition, locale: Locale): { title: string; text: string } {
  const lines = LINES.filter(([, , only = edition]) => only === edition).map(([en, zh]) => (locale === "zh" ? zh : en));
  const title =
    locale === "zh"
      ? `钳工基础（第 ${edition} 版，模拟教材）`
      : `Bench Work Basics, edition ${edition} (simulated textbook)`;
  return { title, text: lines.join("\n\n") };
}
