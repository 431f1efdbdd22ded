import { seededRandom } from "@teachline/stats/random";
import { expect, test } from "vitest";
import { createFingerprinter } from "../../evidence/fingerprint";
import { createIdentifier } from "./identify-entries";

test("counting compactly gives the fingerprints that counting in a map gives, which are the ones stored", () => {
  const random = seededRandom(4);
  const [compact, plain] = [createIdentifier(), createFingerprinter()];
  // A fifth of the rows share one time, so that some counts outgrow a byte.
  const differing = Array.from({ length: 60_000 }).filter(() => {
    const [teacherId, clock] = [random.integer(20) - 10, String(random.integer(5) === 0 ? 0 : random.integer(1500))];
    return compact({ clock, action: "Quiz", id: null }, teacherId).fingerprint !== plain(teacherId, [clock, "quiz"]);
  });
  expect(differing).toHaveLength(0);
});
