import fc from "fast-check";
import { expect, test } from "vitest";
import { readRoster } from "./read-roster";
import { file, OPTIONS, problemsOf, withoutNumbers } from "./testing/read-sample";
import { writeCsv } from "./write-csv";

const read = (...lines) => readRoster(file(...lines), OPTIONS);

test("a full row is read, a blank cell is null, and an absent column is undefined", async () => {
  const parsed = await read(
    "staff_id,name,email,department,role,platform_id,Age band",
    "007,Ann,Ann@Example.EDU,Arts > Music / R/D,Admin; 教师,58.0,30-39",
    "7,Bo,,,,,",
  );
  expect(withoutNumbers(parsed)).toEqual([
    {
      staffId: "007",
      name: "Ann",
      email: "ann@example.edu",
      department: ["Arts", "Music", "R/D"],
      roles: ["teacher", "administrator"],
      platformId: "58",
      attributes: { "Age band": "30-39" },
    },
    {
      staffId: "7",
      name: "Bo",
      email: null,
      department: null,
      roles: [],
      platformId: null,
      attributes: { "Age band": "" },
    },
  ]);
  expect((await read("staff_id,name", "12345678901234567,Cy")).rows).toStrictEqual([
    { row: 2, staffId: "12345678901234567", name: "Cy", roles: [], attributes: {} },
  ]);
});

test.each([
  ["1.23E+16,Ann,,", 'staff_id "1.23E+16" was shortened'],
  ["#N/A,Ann,,", "is a spreadsheet error"],
  [",Ann,,", "staff_id is blank"],
  ["1,,,", "name is blank"],
  [`1,${"n".repeat(201)},,`, "longer than 200"],
  ["1,Ann,ann at home,", 'email "ann at home" is not'],
  ["1,Ann,,head chef", 'role "head chef" may name only'],
  ["合计,12,,", "is a total"],
])("%s is a problem", async (line, message) => {
  const parsed = await read("staff_id,name,email,role", line);
  expect(problemsOf(parsed)).toEqual([expect.stringContaining(message)]);
  expect(parsed.rows).toEqual([]);
});

test("an exact repeat is left out, and a clash names the earlier row", async () => {
  const parsed = await read(
    "staff_id,name,email,platform_id",
    "t1,Ann,a@example.edu,1",
    "T1,Ann,A@example.edu,1",
    "T1,Anne,a@example.edu,1",
    "T2,Bo,a@example.edu,2",
    "T3,Cy,,1",
    "T4,Di,,",
    "T5,Ed,,",
  );
  expect(parsed.rows.map(({ staffId }) => staffId)).toEqual(["t1", "T4", "T5"]);
  expect(problemsOf(parsed)).toEqual([
    '4: staff_id "T1" is also in row 2, with different details.',
    '5: email "a@example.edu" also belongs to the person in row 2.',
    '6: platform_id "1" also belongs to the person in row 2.',
  ]);
});

test("passwords reach neither attributes nor messages", async () => {
  const parsed = await read(
    "staff_id,name,Secretary,初始密码,Password",
    "1,Ann,yes,hush,hush",
    "2,Lee, Bo,no,hush,hush",
  );
  expect(parsed.rows[0].attributes).toEqual({ Secretary: "yes" });
  expect(parsed.problems).toHaveLength(1);
  expect(JSON.stringify(parsed)).not.toContain("hush");
});

test("a heading such as __proto__ is only a key", async () => {
  const [{ attributes }] = (await read("staff_id,name,__proto__,constructor", "1,Ann,a,b")).rows;
  expect(JSON.stringify(attributes)).toBe('{"__proto__":"a","constructor":"b"}');
  expect(Object.getPrototypeOf(attributes)).toBe(Object.prototype);
});

test("ids and names come back from our own CSV unchanged", async () => {
  const word = fc.string({ unit: fc.constantFrom(...'aZé王9,;"+-@|.'), minLength: 1, maxLength: 6 });
  const name = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(" "));
  const people = fc.uniqueArray(fc.tuple(fc.stringMatching(/^[0-9]{1,18}$/), name), { selector: ([id]) => id });
  await fc.assert(
    fc.asyncProperty(people, async (rows) => {
      const parsed = await read(writeCsv(["staff_id", "name"], rows));
      expect(withoutNumbers(parsed).map((person) => [person.staffId, person.name])).toEqual(rows);
    }),
    { seed: 2, numRuns: 200 },
  );
});

test("a missing column is named in Chinese too", async () => {
  const refusal = await readRoster(Buffer.from("工号,邮箱\n1,a@example.edu"), {
    timeZone: "UTC",
    today: "2026-11-20",
  }).catch((error) => error);
  expect(refusal.text.zh).toContain("缺少以下列：姓名（name）");
});
