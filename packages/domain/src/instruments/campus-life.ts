import type { Instrument } from "../instrument";
import { ratedOn } from "./rated-on";
import { scaleFrom } from "./scales";
import { ABOUT_YOU, NO_NAMES } from "./student-questions";

/** About the college and no one teacher, so nothing is tagged and nothing becomes evidence. */
export const CAMPUS_LIFE: Instrument = {
  id: "campus-life",
  version: 1,
  kind: "feedback",
  languages: ["en", "zh"],
  title: { en: "Campus life", zh: "校园生活问卷" },
  introduction: {
    en: "This takes about two minutes. How satisfied have you been with each of these this term?",
    zh: "大约需要两分钟。本学期你对下列各方面的满意程度如何？",
  },
  sections: [
    ...ratedOn(scaleFrom(0, "satisfaction"), [
      {
        id: "studying",
        title: { en: "Studying", zh: "学习环境" },
        items: [
          { id: "atmosphere", weight: 2, text: { en: "The attitude to learning in my class", zh: "班级的学习风气" } },
          { id: "places", text: { en: "The library and other places to study", zh: "图书馆和自习场所" } },
          { id: "network", text: { en: "The campus network and online services", zh: "校园网和线上办事服务" } },
        ],
      },
      {
        id: "guidance",
        title: { en: "Guidance and support", zh: "指导与帮扶" },
        items: [
          { id: "tutor", weight: 2, text: { en: "Help from my tutor or counsellor", zh: "辅导员或班主任给予的帮助" } },
          { id: "wellbeing", notApplicable: true, text: { en: "Support for mental health", zh: "心理健康教育与咨询" } },
          {
            id: "aid",
            notApplicable: true,
            text: { en: "How fairly grants and awards are given", zh: "奖助学金评定的公平性" },
          },
          {
            id: "careers",
            notApplicable: true,
            text: { en: "Advice on careers and placements", zh: "就业与实习指导" },
          },
        ],
      },
      {
        id: "activities",
        title: { en: "Outside class", zh: "课外活动" },
        items: [
          { id: "clubs", notApplicable: true, text: { en: "Clubs, sport and cultural events", zh: "社团和文体活动" } },
          {
            id: "volunteering",
            notApplicable: true,
            text: { en: "Chances to volunteer in the community", zh: "社会实践和志愿服务的机会" },
          },
          {
            id: "voice",
            text: { en: "How the college responds to students' suggestions", zh: "学校对学生意见的回应" },
          },
        ],
      },
      {
        id: "living",
        title: { en: "Living here", zh: "生活条件" },
        items: [
          { id: "housing", notApplicable: true, text: { en: "Student housing", zh: "宿舍条件" } },
          { id: "food", notApplicable: true, text: { en: "Food on campus", zh: "食堂饭菜" } },
          { id: "safety", weight: 2, text: { en: "Safety on campus", zh: "校园安全" } },
        ],
      },
    ]),
    {
      id: "comments",
      title: { en: "In your own words (optional)", zh: "你想说的话（选填）" },
      items: [
        {
          id: "change",
          type: "text",
          hint: NO_NAMES,
          text: { en: "What should the college improve first?", zh: "你最希望学校先改进什么？" },
        },
      ],
    },
    ABOUT_YOU,
  ],
};
