import type { Context } from "../context";
import { type Addresses, isLoopback, publicOrigin } from "../installation/public-origin";

export type StudentAddress = { origin: string; loopback: boolean };

/** Where codes and open links lead. */
export async function describeAddress(context: Context, addresses: Addresses): Promise<StudentAddress> {
  const origin = await publicOrigin(context, addresses);
  return { origin, loopback: isLoopback(origin) };
}
