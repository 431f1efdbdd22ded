import { expect, test } from "vitest";
import { openCollege, SCORES_HEADER } from "../../testing/open-college";
import { withdrawObservation } from "../withdraw-observation";
import { readAgreement, readOwnAgreement } from "./read-agreement";

/** Ten lessons, each with a sheet by O1 and an imported rating that is a point higher. */
async function openWithPairs() {
  const college = await openCollege();
  const [ids, rows] = [[], []];
  for (let lesson = 0; lesson < 10; lesson++) {
    const [day, score] = [`2026-10-1${lesson}`, 1 + 2 * (lesson % 2)];
    ids.push((await college.observe("007", day, score)).id);
    rows.push(`007,${day},observation,smart-classroom,${score + 1},1,5,Inspector`);
    // None of these is a second opinion of a lesson.
    rows.push(`007,${day},assessment,smart-classroom,5,1,5,Examiner`, `007,${day},observation,smart-classroom,5,1,5,`);
    rows.push(`T2,${day},observation,smart-classroom,1,1,5,x`, `T2,${day},observation,smart-classroom,5,1,5,X`);
  }
  await college.import("scores", SCORES_HEADER + rows.join("\n"));
  const read = async (staffId, unit, term) =>
    readAgreement(college.context, await college.as(staffId), { unitId: await college.unit(unit), term });
  return { ...college, ids, read };
}

test("sheets and imported rows compare on the items that both scored", async () => {
  const { overall, items, observers } = await (await openWithPairs()).read("H1", "Engineering");
  // Mean squares of 20/9 between lessons and 1/2 within. Chance pairs are 1.5 steps apart, and 3 squared steps.
  const figures = {
    lessons: 10,
    icc: { value: expect.closeTo(31 / 49, 9) },
    linearKappa: expect.closeTo(1 / 3, 9),
    quadraticKappa: expect.closeTo(2 / 3, 9),
    exact: 0,
    adjacent: 1,
  };
  expect([overall, items]).toMatchObject([figures, [figures]]);
  expect(observers.map(({ name }) => name)).toEqual(["Inspector", "Observer One"]);
  expect(observers[1].estimate.severity).toBeGreaterThan(12);
  expect(observers[1].estimate.severity).toBeLessThan(12.5);
});

test("another unit, another term or one lesson fewer gives no figures", async () => {
  const college = await openWithPairs();
  const blank = (lessons) => ({ overall: { lessons, icc: null, exact: null }, observers: [] });
  expect(await college.read("H2", "Arts")).toMatchObject(blank(0));
  expect(await college.read("H1", "Engineering", "2026-03-01")).toMatchObject(blank(0));
  await withdrawObservation(college.context, await college.as("O1"), { id: college.ids[0] });
  expect(await college.read("A1", "Institution")).toMatchObject(blank(9));
});

test("an observer sees the overall figures and their own severity, and nobody else's", async () => {
  const college = await openWithPairs();
  const seen = await readOwnAgreement(college.context, await college.as("O1"));
  expect(seen).toMatchObject({ overall: { lessons: 10 }, own: { name: "Observer One", lessons: 10 } });
  expect(JSON.stringify(seen)).not.toMatch(/inspector/i);
});

test("observers come a page at a time with the figures of the whole list, which comes without a page", async () => {
  const college = await openCollege();
  const rows = Array.from({ length: 180 }, (_, lesson) =>
    [0, 1].map((seat) => {
      const rater = (lesson + seat) % 60;
      return `007,${2000 + (lesson % 20)}-10-0${1 + Math.floor(lesson / 20)},observation,smart-classroom,${1 + (rater % 5)},1,5,Visitor ${rater}`;
    }),
  );
  await college.import("scores", SCORES_HEADER + rows.flat().join("\n"));
  const [administrator, unitId] = [await college.as("A1"), await college.unit("Institution")];
  const read = (page) => readAgreement(college.context, administrator, { unitId, page });
  const [whole, first, last] = [await read(), await read(1), await read(9)];
  expect(last).toMatchObject({ groups: 1, paging: { page: 2, pageSize: 50, total: 60 } });
  expect(first.observers).toHaveLength(50);
  expect([...first.observers, ...last.observers]).toEqual(whole.observers);
  expect(last.observers[0].estimate.low).toBeLessThan(last.observers[0].estimate.severity);
});
