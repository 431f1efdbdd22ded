import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { observed, ROSTER } from "@teachline/services/testing/open-college";
import { expect, onTestFinished, test } from "vitest";
import { isAlive } from "../runtime/processes";
import { temporaryFolder } from "../runtime/testing/folders";
import { startServer, teachline } from "../testing/processes";
import { upload, visitor } from "../testing/visitor";

/** A new installation whose administrator also observes. */
async function install() {
  const dataDir = temporaryFolder();
  const server = await startServer(dataDir);
  const user = visitor(server.url);
  const administrator = { name: "Administrator", staffId: "A1", email: null, password: "a long enough password" };
  await user.mutation("setup.createAdministrator", {
    token: server.setUpToken,
    institution: "College",
    timeZone: "UTC",
    ...administrator,
  });
  await user.mutation("import.upload", upload("roster", ROSTER.replace(",administrator,", ",observer,")));
  await expect.poll(async () => (await user.query("session.current")).person.roles).toContain("observer");
  const [{ id: teacherId }] = (await user.query("observation.teachers", { search: "007" })).rows;
  const observe = (score, as = user) =>
    as.mutation("observation.record", { id: randomUUID(), teacherId, day: "2025-03-05", answers: observed(score) });
  return { dataDir, server, user, teacherId, observe };
}

test("with the inference service killed, saving works, the page hears that scores are behind, and they catch up", async () => {
  const { server, user, teacherId, observe } = await install();
  const page = await user.socket();
  await page.join(`teacher:${teacherId}`);
  const killer = setInterval(() => {
    const pid = server.child("teachline-inference");
    if (pid && isAlive(pid)) process.kill(pid, "SIGKILL");
  }, 100);
  onTestFinished(() => clearInterval(killer));
  await expect.poll(async () => (await user.query("scoring.status")).device).toBeNull();

  await observe(5);
  await expect.poll(() => page.notices.length).toBe(1);
  expect(await user.query("teacher.levels", { teacherId })).toMatchObject({
    catchingUp: true,
    dimensions: [{ estimate: null }, {}, {}],
  });

  clearInterval(killer);
  await expect.poll(() => page.notices.length, { timeout: 60_000 }).toBe(2);
  const levels = await user.query("teacher.levels", { teacherId });
  expect(levels.catchingUp).toBe(false);
  expect(levels.dimensions[0].estimate.level).toBeGreaterThan(70);
});

test("after kill -9 in the middle of saves, the next start has every acknowledged one, and Ctrl-C stops everything", async () => {
  const { dataDir, server, user, teacherId, observe } = await install();
  const [postgres, inference] = [server.child("postgres"), server.child("teachline-inference")];
  const acknowledged = [];
  async function keepSaving() {
    for (let attempt = 0; attempt < 500; attempt++) {
      acknowledged.push((await observe(4)).id);
      if (acknowledged.length === 15) void server.end("SIGKILL");
    }
  }
  const savers = await Promise.allSettled([keepSaving(), keepSaving(), keepSaving()]);
  expect(savers.map((saver) => saver.status)).toEqual(["rejected", "rejected", "rejected"]);
  await expect.poll(() => isAlive(inference)).toBe(false);

  const next = await startServer(dataDir);
  expect(next.setUpToken).toBeUndefined();
  const again = visitor(next.url, user.cookie());
  const { rows } = await again.query("observation.mine", {});
  expect(rows.map((row) => row.id)).toEqual(expect.arrayContaining(acknowledged));
  for (const { id } of rows)
    expect((await again.query("observation.read", { id })).content.answers).toEqual(observed(4));
  await expect.poll(async () => (await again.query("teacher.levels", { teacherId })).catchingUp).toBe(false);

  const children = [postgres, next.child("teachline-inference")];
  expect(children.map(isAlive)).toEqual([true, true]);
  expect(await next.end("SIGINT")).toEqual([0, null]);
  expect(children.map(isAlive)).toEqual([false, false]);
});

test("when PostgreSQL is killed, the server restarts it and open pages go on hearing of new scores", async () => {
  const { server, user, teacherId, observe } = await install();
  const page = await user.socket();
  await page.join(`teacher:${teacherId}`);
  process.kill(server.child("postgres"), "SIGKILL");
  // Once it listens again, the server tells every page to fetch.
  await expect.poll(() => page.notices.length, { timeout: 60_000 }).toBe(1);
  await observe(5);
  await expect.poll(() => page.notices.length).toBeGreaterThan(1);
  await expect
    .poll(async () => (await user.query("teacher.levels", { teacherId })).dimensions[0].estimate?.level)
    .toBeGreaterThan(70);
});

test("a taken port gets one sentence", async () => {
  const holder = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void holder.close());
  await once(holder, "listening");
  const { port } = holder.address();
  expect(await teachline("serve", "--port", String(port), "--data", temporaryFolder())).toEqual({
    code: 1,
    stdout: "",
    stderr: `Port ${port} is already in use on 127.0.0.1: stop what is using it, or choose another with --port.\n`,
  });
});
