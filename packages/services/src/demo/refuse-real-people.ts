import { Refusal } from "@teachline/domain/refusal";
import type { Settings } from "../installation/read-settings";

/** Anyone can enter the demo as its administrator, and its forecaster learned on simulated people. */
export function refuseRealPeople(settings: Settings): void {
  if (!settings.simulated) return;
  throw new Refusal("conflict", {
    en: "The demo is open to anyone and holds simulated people only. Add real people to an installation started without --demo.",
    zh: "演示环境对所有人开放，只包含模拟人员。请在不带 --demo 启动的正式环境中添加真实人员。",
  });
}
