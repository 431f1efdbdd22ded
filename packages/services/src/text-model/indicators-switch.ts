import { Refusal } from "@teachline/domain/refusal";
import type { Context } from "../context";
import { SWITCHED_OFF } from "../feature/switched-off";
import { readSettings } from "../installation/read-settings";

export async function requireIndicatorsOn(context: Context): Promise<void> {
  if (!(await readSettings(context)).moralIndicators) throw new Refusal("conflict", SWITCHED_OFF.moralIndicators);
}
