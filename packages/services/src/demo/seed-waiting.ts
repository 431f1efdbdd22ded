import { addDays } from "@teachline/domain/calendar";
import type { SimulatedCollege } from "@teachline/simulation/college";
import type { Context } from "../context";
import { fingerprint } from "../evidence/fingerprint";
import { readSettings } from "../installation/read-settings";
import { holdActions } from "../people/held-rows";
import { type Identity, noteUnmatched } from "../people/identities";

/** Three people for the administrator to decide on: a teacher's private address, a platform id, and a support account. */
export async function seedWaiting(context: Context, { people }: Pick<SimulatedCollege, "people">): Promise<void> {
  const { today } = await readSettings(context);
  const [, , , first, second] = people;
  const waiting: { identity: Identity; label?: string; rows: number }[] = [
    { identity: { kind: "email", value: `${first?.staffId.toLowerCase()}@home.example` }, rows: 14 },
    { identity: { kind: "platform-id", value: "70412" }, label: second?.name, rows: 9 },
    { identity: { kind: "platform-id", value: "2" }, label: "Simulated Support Account", rows: 5 },
  ];
  await noteUnmatched(
    context.db,
    waiting.map((one) => ({ ...one, importId: null })),
  );
  const actions = waiting.flatMap(({ identity, rows }) =>
    Array.from({ length: rows }, (_, index) => {
      const day = addDays(today, -2 * index - 1);
      const clock = `${day}T08:00:00.000Z`;
      const action = index % 3 === 0 ? "quiz created" : "assignment graded";
      return { identity, day, clock, time: new Date(clock), action, fingerprint: fingerprint([identity.value, clock]) };
    }),
  );
  await holdActions(context.db, actions, null);
}
