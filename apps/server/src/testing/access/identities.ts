import { noteUnmatched } from "@teachline/services/people/identities";

let made = 0;

async function waiting({ college }, state = "waiting") {
  const identity = { kind: "name", value: `Stranger ${++made}` };
  await noteUnmatched(college.context.db, [{ identity, rows: 1, importId: null }]);
  return (
    await college.rows(`update identities set state = '${state}' where value = '${identity.value}' returning id`)
  )[0];
}

async function twoRecords({ college }) {
  const [kept, other] = [`Kept${++made}`, `Other${made}`];
  const { importId } = await college.import(
    "roster",
    `staff_id,name,role\n${kept},Twin,observer;teacher\n${other},Twin,observer`,
  );
  return { importId, keptId: await college.id(kept), otherId: await college.id(other) };
}

/** A roster whose undoing keeps someone, and names them. */
async function rosterInUse(known) {
  const { importId } = await twoRecords(known);
  await known.college.observe(`Kept${made}`, "2026-11-01", 3);
  return { importId };
}

const allowed = ["administrator"];

export async function prepare({ college }) {
  await noteUnmatched(college.context.db, [
    { identity: { kind: "name", value: "Teacher Sevn" }, rows: 1, importId: null },
  ]);
}

export const procedures = {
  "identity.list": { allowed, input: () => ({}) },
  "identity.match": { allowed, input: async (known) => ({ ...(await waiting(known)), personId: known.teacherId }) },
  "identity.dismiss": { allowed, input: (known) => waiting(known) },
  "identity.reopen": { allowed, input: (known) => waiting(known, "dismissed") },
  "merge.preview": { allowed, input: twoRecords },
  "merge.confirm": { allowed, input: twoRecords },
  "undo.preview": { allowed, input: rosterInUse },
  "undo.confirm": { allowed, input: rosterInUse },
};
