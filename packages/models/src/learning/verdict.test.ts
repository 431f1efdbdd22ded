import { expect, test } from "vitest";
import { verdictOf } from "./verdict";

const around = (mean, spread) => ({ mean, low: mean - spread, high: mean + spread });

test.each([
  ["a gain that chance could give", around(0.1, 0.1), undefined, "no-clear-gain"],
  ["a clear gain", around(0.2, 0.1), undefined, "won"],
  ["a clear gain, and a loss that chance could give", around(0.2, 0.1), around(-0.05, 0.1), "won"],
  ["a clear gain, and a slight loss", around(0.2, 0.1), around(-0.01, 0.005), "won"],
  ["a clear gain, and a clear loss", around(0.2, 0.1), around(-0.05, 0.02), "rehearsal-worsened"],
])("judges %s", (_, onCorrections, onRehearsal, verdict) => {
  expect(verdictOf(onCorrections, onRehearsal)).toBe(verdict);
});
