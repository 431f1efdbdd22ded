import { type Actor, requireRole } from "../access/actor";
import type { Context } from "../context";
import { readSettings, type Settings } from "./read-settings";

export type EditableSettings = Pick<Settings, "institution" | "timeZone" | "termStartMonths" | "publicUrl">;

export async function describeSettings(context: Context, actor: Actor): Promise<EditableSettings> {
  requireRole(actor, "administrator");
  const { institution, timeZone, termStartMonths, publicUrl } = await readSettings(context);
  return { institution, timeZone, termStartMonths, publicUrl };
}
