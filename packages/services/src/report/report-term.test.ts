import { expect, test } from "vitest";
import { openCollege } from "../testing/open-college";
import { listReportTerms } from "./report-term";

test("a term has evidence only for those who may see a teacher that it is about", async () => {
  const college = await openCollege();
  await college.observe("007", "2025-11-10", 2);
  await college.observe("T2", "2026-04-10", 3);
  await college.catchUp();
  async function termsWithEvidence(staffId) {
    const terms = await listReportTerms(college.context, await college.as(staffId));
    return terms.filter(({ hasEvidence }) => hasEvidence).map(({ end }) => end.slice(0, 4));
  }
  expect(await termsWithEvidence("007")).toEqual(["2025"]);
  expect(await termsWithEvidence("A1")).toEqual(["2026", "2025"]);
});
