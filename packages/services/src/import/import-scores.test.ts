import { workbook } from "@teachline/formats/testing/workbooks";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { mergePeople } from "../people/merge/merge-people";
import { openCollege, SCORES_HEADER } from "../testing/open-college";

const scores = (...rows) => SCORES_HEADER + rows.join("\n");
const rated = (staffId, day, rater) => `${staffId},2026-03-${day},observation,tool-use,3,1,5,${rater}`;

test("a merged rater is stored under their present staff id, and their file is still a repeat", async () => {
  const college = await openCollege();
  await college.import("scores", scores(rated("T2", 16, "T4")));
  await mergePeople(college.context, OPERATOR, { keptId: await college.id("T3"), otherId: await college.id("T4") });

  const again = await college.import("scores", scores(rated("T2", 16, "T4"), rated("T2", 17, "t4")));
  expect(again).toMatchObject({ added: 1, repeated: 1 });
  expect(await college.rows("select day, rater from evidence where voided_at is null order by 1")).toEqual([
    { day: "2026-03-16", rater: "T3" },
    { day: "2026-03-17", rater: "T3" },
  ]);
  const own = await college.import("scores", scores(rated("T3", 18, "T4"), rated("T4", 18, "T3")));
  expect(own).toMatchObject({ outcome: "refused", refused: 2 });
});

test("a file that has since been rewritten with a merged rater's present id is a repeat too", async () => {
  const college = await openCollege();
  await college.import("scores", scores(rated("T2", 16, "T4")));
  await mergePeople(college.context, OPERATOR, { keptId: await college.id("T3"), otherId: await college.id("T4") });
  expect(await college.import("scores", scores(rated("T2", 16, "T3")))).toMatchObject({ added: 0, repeated: 1 });
});

test("a date serial without a date format is counted from 1904 in a workbook that says so", async () => {
  const college = await openCollege();
  const in1904 = (...rows) => workbook({ Data: rows }, { date1904: "1" });
  const row = ["T2", 44_624, "observation", "tool-use", 3, 1, 5];
  await college.import("scores", in1904(SCORES_HEADER.trim().split(","), row));
  await college.import("logs", in1904(["staff_id", "time", "action"], ["T2", 44_624.5, "screencasting"]));
  expect(await college.rows("select distinct day from evidence")).toEqual([{ day: "2026-03-05" }]);
  await college.import(
    "teaching",
    in1904(["term", "course", "class", "staff_id", "class_size"], [44_624, "Maths", "A", "T2", 30]),
  );
  expect(await college.rows("select term from teaching")).toEqual([{ term: "2026-01-01" }]);
});
