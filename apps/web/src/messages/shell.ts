import { defineMessages } from "./define-messages";

export const shell = defineMessages({
  en: {
    skip: "Skip to the content",
    navigation: "Main",
    pages: {
      cohorts: "Cohorts",
      trajectory: "My trajectory",
      "self-assessment": "Self-assessment",
      observations: "Observations",
      people: "People",
      data: "Data",
      settings: "Settings",
    },
    themes: { system: "Theme: as on this device", dark: "Theme: dark", light: "Theme: light" },
    signOut: "Sign out",
    home: "Go to the start",
    demo: { label: "Simulated college", note: "No one here is a real person.", viewAs: "View as" },
    "not-found": { title: "There is no such page", advice: "The address may be mistyped, or the page may have moved." },
    "no-permission": {
      title: "This page is not open to your role",
      advice: "If you need it for your work, ask an administrator.",
    },
    "no-role": { title: "You have no role yet", advice: "Ask an administrator to give you one." },
    "no-teacher": {
      title: "This teacher’s page is not open to you",
      advice: "They may have left or moved to a unit that you do not follow, or the address may be mistyped.",
    },
    crashed: { title: "This page ran into a problem", advice: "Nothing that you had saved is lost." },
  },
  zh: {
    skip: "跳到正文",
    navigation: "主导航",
    pages: {
      cohorts: "群体分析",
      trajectory: "我的成长轨迹",
      "self-assessment": "自评",
      observations: "课堂观察",
      people: "人员",
      data: "数据",
      settings: "设置",
    },
    themes: { system: "主题：跟随系统", dark: "主题：深色", light: "主题：浅色" },
    signOut: "退出登录",
    home: "返回首页",
    demo: { label: "模拟院校", note: "所有人员和数据均为虚构。", viewAs: "切换身份" },
    "not-found": { title: "页面不存在", advice: "网址可能有误，或页面已被移动。" },
    "no-permission": { title: "您的角色无权查看此页面", advice: "如因工作需要，请联系管理员。" },
    "no-role": { title: "您还没有任何角色", advice: "请联系管理员为您分配角色。" },
    "no-teacher": { title: "无法查看这位教师", advice: "该教师可能已离职或调出您负责的单位，也可能是网址有误。" },
    crashed: { title: "页面出现问题", advice: "已保存的内容不会丢失。" },
  },
});
