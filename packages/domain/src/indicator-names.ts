import type { Indicator, IndicatorGroup } from "./indicators";
import type { Localized } from "./locale";

export const GROUP_NAMES: Record<IndicatorGroup, Localized> = {
  A: { en: "Political identity", zh: "政治认同" },
  B: { en: "National consciousness", zh: "国家意识" },
  C: { en: "Cultural confidence", zh: "文化自信" },
  D: { en: "Civic personality", zh: "公民人格" },
};

export const INDICATOR_NAMES: Record<Indicator, Localized> = {
  A1: { en: "Party leadership", zh: "党的领导" },
  A2: { en: "Scientific theory", zh: "科学理论" },
  A3: { en: "Political system", zh: "政治制度" },
  A4: { en: "Development path", zh: "发展道路" },
  B1: { en: "National interest", zh: "国家利益" },
  B2: { en: "National conditions", zh: "国情观念" },
  B3: { en: "Ethnic unity", zh: "民族团结" },
  B4: { en: "International perspective", zh: "国际视野" },
  C1: { en: "National language", zh: "国家语言" },
  C2: { en: "History and culture", zh: "历史文化" },
  C3: { en: "Revolutionary tradition", zh: "革命传统" },
  C4: { en: "Spirit of the times", zh: "时代精神" },
  D1: { en: "Healthy body and mind", zh: "健康身心" },
  D2: { en: "Law-abiding and equality", zh: "守法平等" },
  D3: { en: "Honesty and responsibility", zh: "诚信尽责" },
  D4: { en: "Self-improvement and cooperation", zh: "自强合作" },
};
