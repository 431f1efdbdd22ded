import { randomUUID } from "node:crypto";
import { ADMINISTRATOR, PEOPLE } from "../college";
import { awaitScoring } from "../installation/await-scoring";
import { connectAs } from "../installation/connect";
import type { Product } from "../installation/with-product";
import { keepInferenceDown } from "./keep-inference-down";
import type { Relay } from "./open-relay";

export type Observation = { staffId: string; answers: Record<string, number> };

async function observe(productUrl: string, { staffId, answers }: Observation): Promise<void> {
  const observer = await connectAs(productUrl, PEOPLE.observer);
  const { today } = await observer.session.current.query();
  const [teacher] = (await observer.observation.teachers.query({ search: staffId })).rows;
  if (!teacher) throw new Error(`The observer finds no teacher ${staffId}.`);
  await observer.observation.record.mutate({ id: randomUUID(), teacherId: teacher.id, day: today, answers });
}

/** What a journey can make happen outside its browser. */
export function createTasks(product: Product, relay: Relay): Cypress.Tasks {
  let releaseInference: (() => void) | undefined;
  const tasks = {
    observe: (observation: Observation) => observe(product.url, observation),
    awaitScoring: async () => awaitScoring(await connectAs(product.url, ADMINISTRATOR)),
    cutSockets: relay.cutSockets,
    allowSockets: relay.allowSockets,
    keepInferenceDown: () => {
      releaseInference = keepInferenceDown(product.pid);
    },
    releaseInference: () => releaseInference?.(),
  };
  // Cypress takes a task that returns undefined for one that does not exist.
  return Object.fromEntries(
    Object.entries(tasks).map(([name, task]) => [name, async (input) => (await task(input)) ?? null]),
  );
}
