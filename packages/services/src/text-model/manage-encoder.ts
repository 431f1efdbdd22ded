import { Refusal } from "@teachline/domain/refusal";
import { type Actor, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { readSettings } from "../installation/read-settings";
import type { TextUpkeep } from "./text-inference";

export async function requestEncoder(context: Context, actor: Actor, inference: TextUpkeep): Promise<void> {
  requireRole(actor, "administrator");
  // Anyone can enter the demo as its administrator.
  if ((await readSettings(context)).simulated) {
    throw new Refusal("conflict", {
      en: "The demo downloads nothing. Whoever runs it can fetch the encoder with “teachline encoder fetch --demo”.",
      zh: "演示环境不会下载任何内容。服务器维护人员可用 teachline encoder fetch --demo 下载编码器。",
    });
  }
  await inference.fetchEncoder();
  await recordAudit(context.db, actor, "encoder.fetch", {});
}

export async function cancelEncoder(actor: Actor, inference: TextUpkeep): Promise<void> {
  requireRole(actor, "administrator");
  await inference.cancelFetch();
}
