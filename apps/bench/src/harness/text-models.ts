import { type Encoder, openEncoder } from "@teachline/models/encoder/encoder";
import { openFeatureCache } from "@teachline/models/encoder/feature-cache";

/** An encoder that reads each text once, whatever the number of runs. */
export async function cachedEncoder(folder: string, cache: string): Promise<Encoder> {
  const encoder = await openEncoder(folder);
  return { ...encoder, encode: openFeatureCache(encoder, cache).features };
}

export function percent(share: number): number {
  return Number((100 * share).toFixed(1));
}

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}
