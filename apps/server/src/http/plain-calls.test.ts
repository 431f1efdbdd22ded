import { once } from "node:events";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { serveCollege } from "../testing/serve-college";

const asked = (input) => `input=${encodeURIComponent(JSON.stringify(input))}`;

test("a plain call is answered just as tRPC's own adapter answers it, whether it succeeds or not", async () => {
  const college = await serveCollege();
  const cookie = (await college.signIn("007")).cookie();
  const [own, other] = [{ teacherId: await college.id("007") }, { teacherId: await college.id("T2") }];
  const read = JSON.stringify({ version: 0 });
  const calls = [
    [200, `teacher.levels?${asked(own)}`],
    [200, `teacher.levels,teacher.keywords?batch=1&${asked({ 0: own, 1: own })}`],
    [207, `teacher.levels,teacher.levels?batch=1&${asked({ 0: other, 1: own })}`],
    [404, `teacher.levels?${asked(other)}`],
    [400, "teacher.levels"],
    [400, "teacher.levels?input={"],
    [400, `teacher.levels?batch=1&${asked([own])}`],
    [400, `${Array(21).fill("teacher.levels")}?batch=1&${asked({})}`],
    [404, "constructor"],
    [405, "notice.markRead"],
    [405, "teacher.levels", JSON.stringify(own)],
    [200, "notice.markRead", read],
    [200, "notice.markRead", `\uFEFF${read}`],
    [200, "notice.markRead?batch=1", `{"0":${read}}`],
    [400, "notice.markRead", "{"],
    [400, "notice.markRead", ""],
    [413, "notice.markRead", " ".repeat(2 ** 20 + 1)],
  ];
  for (const [status, path, body] of calls) {
    async function send(headers) {
      const response = await fetch(`${college.origin}/trpc/${path}`, {
        method: body === undefined ? "GET" : "POST",
        headers: { cookie, "content-type": "application/json", ...headers },
        body,
      });
      const [type, caching] = ["content-type", "cache-control"].map((name) => response.headers.get(name));
      return { status: response.status, type, caching, text: await response.text() };
    }
    const [plain, adapted] = [await send(), await send({ "trpc-accept": "application/json" })];
    expect.soft(plain, path).toEqual({ ...adapted, status });
  }
});

test("a call whose sender leaves halfway through its body does nothing", async () => {
  const college = await serveCollege();
  const teacher = await college.signIn("007");
  const body = JSON.stringify({ version: 0 });
  const headers = { cookie: teacher.cookie(), "content-type": "application/json", "content-length": body.length + 1 };
  const sending = request(`${college.origin}/trpc/notice.markRead`, { method: "POST", headers });
  sending.write(body);
  await sleep(50);
  await once(sending.destroy(), "error");
  await sleep(50);
  expect(await college.rows("select from notice_readings")).toEqual([]);
  await teacher.mutation("notice.markRead", { version: 0 });
  expect(await college.rows("select from notice_readings")).toHaveLength(1);
});
