import type { Indicator } from "./indicators";
import type { Localized } from "./locale";

/** What material with each indicator covers, in the terms of China's civics curriculum. */
export const INDICATOR_DESCRIPTIONS: Record<Indicator, Localized> = {
  A1: {
    en: "Covers the Communist Party of China's role, stated purpose and discipline, and its members' work today.",
    zh: "涉及中国共产党的地位、宗旨和自身建设，以及当代党员的事迹。",
  },
  A2: {
    en: "Covers Marxism and its Chinese forms, materialist dialectics and the state's guiding thought.",
    zh: "涉及马克思主义及其中国化成果、唯物辩证法和国家的指导思想。",
  },
  A3: {
    en: "Covers people's congresses, political consultation, state organs and grassroots self-government.",
    zh: "涉及人民代表大会、政治协商、国家机构和基层群众自治。",
  },
  A4: {
    en: "Covers socialism with Chinese characteristics, reform and opening, the economic system and modernisation.",
    zh: "涉及中国特色社会主义、改革开放、经济制度和现代化目标。",
  },
  B1: {
    en: "Covers sovereignty, national unity, security, defence and the keeping of state secrets.",
    zh: "涉及国家主权、统一、安全、国防和保守国家秘密。",
  },
  B2: {
    en: "Covers China's territory, population, resources and environment, and its achievements and challenges today.",
    zh: "涉及中国的疆域、人口、资源和环境，以及当前的成就与挑战。",
  },
  B3: {
    en: "Covers equality and mutual help among China's ethnic groups, regional autonomy and a common identity.",
    zh: "涉及各民族的平等互助、民族区域自治和中华民族共同体意识。",
  },
  B4: {
    en: "Covers globalisation, international cooperation, peace and the understanding of other cultures.",
    zh: "涉及全球化、国际合作、和平，以及对其他文化的理解。",
  },
  C1: {
    en: "Covers Putonghua, standard Chinese characters, calligraphy and attachment to the language.",
    zh: "涉及普通话、规范汉字、书法和对母语的感情。",
  },
  C2: {
    en: "Covers Chinese classics, heritage, festivals, and traditional crafts and virtues.",
    zh: "涉及中华经典、文化遗产、传统节日、古代技艺和传统美德。",
  },
  C3: {
    en: "Covers the history of the Chinese revolution, those who took part in it and the sites that commemorate it.",
    zh: "涉及中国革命的历史、人物和纪念地。",
  },
  C4: {
    en: "Covers innovation, craftsmanship, model workers, spaceflight and present-day role models.",
    zh: "涉及创新、工匠精神、劳动模范、航天事业和当代榜样。",
  },
  D1: {
    en: "Covers exercise, healthy habits, emotions, adolescence, resilience and valuing life.",
    zh: "涉及体育锻炼、健康习惯、情绪、青春期、应对挫折和珍爱生命。",
  },
  D2: {
    en: "Covers rules, rights and duties, the constitution and the law, fairness and respect for others.",
    zh: "涉及规则、权利与义务、宪法和法律、公平和尊重他人。",
  },
  D3: {
    en: "Covers keeping one's word, integrity, volunteering and duty to family, work and society.",
    zh: "涉及守信、正直、志愿服务，以及对家庭、工作和社会的责任。",
  },
  D4: {
    en: "Covers self-reliance, diligence, perseverance, teamwork, friendship and life in a group.",
    zh: "涉及自立、勤奋、坚持、团队合作、友谊和集体生活。",
  },
};
