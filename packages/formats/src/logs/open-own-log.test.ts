import { dayAt } from "@teachline/domain/calendar";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readLogs } from "../testing/read-logs";
import { file, OPTIONS, problemsOf, refusalOf, withoutNumbers } from "../testing/read-sample";

const read = (time, options = {}) =>
  readLogs(file("staff_id,time,action", `007,"${time}",viewed`), { ...OPTIONS, ...options });
const rowAt = async (time, options) => withoutNumbers(await read(time, options))[0];

test("identical rows are all kept, with their ids", async () => {
  const parsed = await readLogs(
    file("staff_id,time,action,id", ...["", "", "e1"].map((id) => `007,2026-03-05 01:00,viewed,${id}`)),
    OPTIONS,
  );
  const row = {
    staffId: "007",
    time: new Date("2026-03-04T17:00Z"),
    day: "2026-03-05",
    action: "viewed",
    clock: "2026-03-05T01:00:00.000",
  };
  expect(withoutNumbers(parsed)).toEqual([null, null, "e1"].map((id) => ({ ...row, id })));
});

test.each([
  "2026-03-25T14:30",
  "2026/3/25 14:30:00",
  "2026.03.25 2:30 pm",
  "25/03/2026, 14:30",
  "3/25/2026 2:30:00 PM",
  "25.03.2026 14:30",
  "25-Mar-26 14:30",
  "Wednesday, March 25th, 2026 at 2:30 p.m.",
  "2026年3月25日 下午2:30",
  "2026年03月25日 星期三 14时30分",
  "２０２６／３／２５　１４：３０",
  "20260325143000",
  "20260325T1430",
  "46106.60416667",
  "46106,60416667",
])("%s is a wall time", async (time) => {
  expect(await rowAt(time)).toMatchObject({ clock: "2026-03-25T14:30:00.000", time: new Date("2026-03-25T06:30Z") });
});

test.each([
  "2026-03-25T06:30:00Z",
  "2026-03-25T14:30:00.000000+08:00",
  "2026-03-25 01:00 -0530",
  "2026-03-25 14:30:00+08",
  "2026/03/25 2:30:00 PM GMT+8",
  "Wed, 25 Mar 2026 06:30:00 GMT",
  "1774420200",
  "1774420200000",
])("%s is an instant", async (time) => {
  expect(await rowAt(time)).toMatchObject({ clock: "2026-03-25T06:30:00.000Z", time: new Date("2026-03-25T06:30Z") });
});

test.each(["2026-03-05", "20260305", "5 Mar 2026", "46086", "2026-03-05 12:00 AM", "2026-03-04 24:00"])(
  "%s is midnight",
  async (time) => {
    expect((await rowAt(time)).clock).toBe("2026-03-05T00:00:00.000");
  },
);

test.each([
  "2026-03-05 25:00",
  "2026-03-05 10:60",
  "2026-03-05 13:00 AM",
  "2026-03-05 10:00 CST",
  "2026-03-05 10:00+15:00",
  "23 Jan, 12:09",
  "14:30",
  "2026",
  "1.77E+12",
  "2026-03-110:30",
])("%s is a problem", async (time) => {
  expect(problemsOf(await read(time))).toEqual([expect.stringContaining(`2: time "${time}" is not a real date`)]);
});

test("a time that clocks skipped moves forward, and one that they repeated is the first", async () => {
  const options = { timeZone: "America/New_York" };
  expect((await rowAt("2026-03-08 02:30", options)).time).toEqual(new Date("2026-03-08T07:30Z"));
  expect((await rowAt("2026-11-01 01:30", options)).time).toEqual(new Date("2026-11-01T05:30Z"));
});

test("an unknown time zone is refused", async () => {
  expect(await refusalOf(read("2026-03-05", { timeZone: "Mars/Olympus" }))).toMatch(/not a time zone/);
});

test("times agree with Intl in any zone, and the clock ignores the zone", async () => {
  const zones = fc.constantFrom(
    "Europe/London",
    "America/Santiago",
    "Asia/Kathmandu",
    "Australia/Lord_Howe",
    "Pacific/Apia",
  );
  const around = (day) => fc.integer({ min: -86_400, max: 86_400 }).map((seconds) => Date.parse(day) / 1000 + seconds);
  const clockChanges = ["2026-03-29", "2026-10-25", "2026-04-05", "2026-09-06", "2026-10-04", "2011-12-30"];
  const instants = fc.oneof(fc.integer({ min: 640_000_000, max: 1_790_000_000 }), ...clockChanges.map(around));
  await fc.assert(
    fc.asyncProperty(zones, instants, async (timeZone, seconds) => {
      const time = new Date(seconds * 1000);
      const day = dayAt(time, timeZone);
      expect(await rowAt(time.toISOString(), { timeZone })).toMatchObject({ time, day, clock: time.toISOString() });
      const wall = time.toLocaleString("sv-SE", { timeZone });
      const local = await rowAt(wall, { timeZone });
      expect(local).toMatchObject({ day, clock: `${wall.replace(" ", "T")}.000` });
      expect(local.time.toLocaleString("sv-SE", { timeZone })).toBe(wall);
    }),
    { seed: 4, numRuns: 500 },
  );
});
