import { only } from "@teachline/db/query";
import { settings } from "@teachline/db/schema/institution";
import { Refusal } from "@teachline/domain/refusal";
import type { Context } from "../context";

export async function requireIndicatorsOn({ db }: Context): Promise<void> {
  if (only(await db.select({ on: settings.moralIndicators }).from(settings)).on) return;
  throw new Refusal("conflict", {
    en: "Moral indicators are switched off here. An administrator can switch them on in Settings.",
    zh: "本院校已关闭德育指标功能。管理员可在“设置”中开启。",
  });
}
