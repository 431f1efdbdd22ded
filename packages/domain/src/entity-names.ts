import type { EntityType } from "./entities";
import type { Localized } from "./locale";

export const ENTITY_NAMES: Record<EntityType, Localized> = {
  PER: { en: "Person", zh: "人名" },
  LOC: { en: "Place", zh: "地点" },
  ORG: { en: "Organisation", zh: "机构" },
  COURSE: { en: "Course", zh: "课程" },
  AGE: { en: "Age", zh: "年龄" },
  TIME: { en: "Time", zh: "时间" },
  CONCEPT: { en: "Concept", zh: "理念" },
  SYSTEM: { en: "System", zh: "制度" },
  RESOURCE: { en: "Resource", zh: "资源" },
  TOOL: { en: "Tool", zh: "工具" },
  MECHANISM: { en: "Mechanism", zh: "机制" },
};

export const ENTITY_DESCRIPTIONS: Record<EntityType, Localized> = {
  PER: {
    en: "A person's name or nickname, such as Okafor or Li Ming.",
    zh: "人的姓名或昵称，如“李明”“小张”。",
  },
  LOC: {
    en: "A named place, campus or building, such as Leeds or Riverside Campus.",
    zh: "有名称的地方、校区或建筑，如“苏州”“滨江校区”。",
  },
  ORG: {
    en: "A named organisation or department, such as the Ministry of Education or Siemens.",
    zh: "有名称的组织或部门，如“教育部”“机电工程学院”。",
  },
  COURSE: {
    en: "A course, module or subject, such as Business English or Intro to Databases.",
    zh: "课程、模块或科目的名称，如“数控加工”“高等数学”。",
  },
  AGE: {
    en: "A person's age, such as “19 years old” or “mid-thirties”.",
    zh: "人的年龄，如“18岁”“三十多岁”。",
  },
  TIME: {
    en: "A date, time, term or duration, such as “last Friday” or “two years”.",
    zh: "日期、时刻、学期或时长，如“上学期”“三年”。",
  },
  CONCEPT: {
    en: "A guiding idea, principle or aim, such as lifelong learning or equal opportunity.",
    zh: "起指导作用的思想、原则或目标，如“产教融合”“终身学习”。",
  },
  SYSTEM: {
    en: "A standing rule, law, standard or framework, such as a safeguarding policy or a qualifications framework.",
    zh: "长期施行的规则、法律、标准或体系，如“学徒制”“教学标准”。",
  },
  RESOURCE: {
    en: "Money, staff, premises, equipment or materials, such as bursaries or workshop equipment.",
    zh: "经费、人员、场地、设备或材料，如“专项资金”“实训基地”。",
  },
  TOOL: {
    en: "A technology, platform or policy instrument, such as Moodle or tax relief.",
    zh: "技术、平台或政策工具，如“虚拟仿真”“税收优惠”。",
  },
  MECHANISM: {
    en: "A process for coordinating, funding, supervising or evaluating, such as peer review or external audit.",
    zh: "协调、投入、激励、监督或评价的过程，如“校企合作”“督导评估”。",
  },
};
