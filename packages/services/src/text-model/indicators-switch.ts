import { Refusal } from "@teachline/domain/refusal";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";

export async function requireIndicatorsOn(context: Context): Promise<void> {
  if ((await readSettings(context)).moralIndicators) return;
  throw new Refusal("conflict", {
    en: "Moral indicators are switched off here. An administrator can switch them on in Settings.",
    zh: "本院校已关闭德育指标功能。管理员可在“设置”中开启。",
  });
}
