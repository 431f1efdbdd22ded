import type { Random } from "@teachline/stats/random";
import type { HiddenObserver, SimulatedPerson } from "./college";
import type { Traits } from "./traits";

export function teacherIdentity(number: number): { staffId: string; name: string } {
  const digits = String(number).padStart(3, "0");
  return { staffId: `T${digits}`, name: `Simulated Teacher ${digits}` };
}

/** Severities are centred, because the true scale is by definition that of the college's average observer. */
export function drawObservers(random: Random, traits: Traits, people: SimulatedPerson[]): HiddenObserver[] {
  const drawn = people
    .filter(({ roles }) => roles.includes("observer"))
    .map(({ staffId }) => ({ staffId, severity: random.normal(0, traits.severitySpread) }));
  const mean = drawn.reduce((sum, { severity }) => sum + severity, 0) / drawn.length;
  return drawn.map(({ staffId, severity }) => ({ staffId, severity: severity - mean }));
}

const USE_SPREAD = 0.6;

/** Log-normal with a mean of 1: a few teachers do far more on the platform than the rest. */
export function drawPlatformUse(random: Random): number {
  return Math.exp(random.normal(-(USE_SPREAD ** 2) / 2, USE_SPREAD));
}
