import { randomUUID } from "node:crypto";
import { SELF_ASSESSMENT } from "@teachline/domain/instruments";
import { ADMINISTRATOR, SIGNED_IN } from "./roles";

const { id, version, kind, ...form } = SELF_ASSESSMENT;

export async function prepare({ visitors: { administrator } }) {
  async function draft() {
    const ref = await administrator.mutation("instrument.create", { id: randomUUID(), kind, form });
    return { ...ref, stamp: (await administrator.query("instrument.open", ref)).stamp };
  }
  return { kept: await draft(), unwanted: await draft() };
}

export const procedures = {
  "instrument.offered": { allowed: SIGNED_IN, input: () => ({ kind }) },
  "instrument.read": { allowed: SIGNED_IN, input: () => ({ id, version }) },
  "instrument.list": { allowed: ADMINISTRATOR },
  "instrument.open": { allowed: ADMINISTRATOR, input: () => ({ id }) },
  "instrument.create": { allowed: ADMINISTRATOR, input: () => ({ id: randomUUID(), kind, form }) },
  "instrument.saveDraft": { allowed: ADMINISTRATOR, input: ({ kept }) => ({ ...kept, form }) },
  "instrument.deleteDraft": { allowed: ADMINISTRATOR, input: ({ unwanted }) => unwanted },
  "instrument.publish": { allowed: ADMINISTRATOR, input: ({ kept }) => kept },
  "instrument.startVersion": { allowed: ADMINISTRATOR, input: ({ kept }) => ({ id: kept.id }) },
  "instrument.retire": { allowed: ADMINISTRATOR, input: ({ kept }) => ({ id: kept.id, retired: true }) },
};
