import { writeFileSync } from "node:fs";
import { constants, getPriority } from "node:os";
import { join } from "node:path";
import { simulatedEvidence } from "@teachline/models/testing/colleges";
import { SCORES_HEADER } from "@teachline/services/testing/open-college";
import { expect, test } from "vitest";
import { temporaryFolder } from "../runtime/testing/folders";
import { startServer, teachline } from "../testing/processes";
import { visitor } from "../testing/visitor";

const PATIENCE = { timeout: 120_000, interval: 300 };

test("training promotes the tracer, a rollback restores the scores, and a server's trainer can die or be cancelled", async () => {
  const folder = temporaryFolder();
  const data = join(folder, "data");
  async function json(...args) {
    const { code, stdout, stderr } = await teachline(...args, "--data", data, "--json");
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  }
  async function importRows(kind, header, rows) {
    writeFileSync(join(folder, `${kind}.csv`), header + rows.map((row) => row.join(",")).join("\n"));
    await json("import", kind, join(folder, `${kind}.csv`));
  }
  // Observers who differ widely, so that the win is not a narrow one.
  const { college } = simulatedEvidence({
    seed: 5302,
    teachers: 60,
    from: "2024-01-01",
    to: "2025-12-31",
    traits: { severitySpread: 15 },
  });
  await importRows(
    "roster",
    "staff_id,name\n",
    college.people.map(({ staffId, name }) => [staffId, name]),
  );
  await importRows(
    "scores",
    SCORES_HEADER,
    college.ratings.map((one) => [
      one.staffId,
      one.day,
      one.source,
      one.target,
      one.score,
      one.min,
      one.max,
      one.rater,
    ]),
  );
  const scores = () => json("export", "scores", "--as-of", "2025-12-31");
  const before = await scores();

  const { tracer, promoted_version } = await json("train");
  expect(tracer).toMatchObject({ promoted: true, backtest: { term: { start: "2025-07-01" } } });
  const after = await scores();
  expect(new Set(after.map((row) => row.model_version))).toEqual(new Set([promoted_version]));
  expect(after.filter((row, index) => row.level !== before[index].level).length).toBeGreaterThan(150);

  const server = await startServer(data);
  const administrator = visitor(server.url);
  await administrator.mutation("setup.createAdministrator", {
    token: server.setUpToken,
    institution: "College",
    timeZone: "UTC",
    name: "Administrator",
    staffId: "A1",
    email: null,
    password: "a long enough password",
  });
  await administrator.mutation("models.rollBack", { modelId: before[0].model_version });
  expect((await scores()).filter((row) => row.level !== null)).toEqual(before);

  async function startRun() {
    const run = await administrator.mutation("models.train", {});
    const read = () => administrator.query("models.run", run);
    await expect.poll(async () => (await read()).progress?.curves.filter, PATIENCE).toBeDefined();
    return { run, status: async () => (await read()).status };
  }
  const killed = await startRun();
  expect(getPriority(server.child("train-waiting"))).toBeGreaterThanOrEqual(constants.priority.PRIORITY_BELOW_NORMAL);
  process.kill(server.child("train-waiting"), "SIGKILL");
  await expect.poll(killed.status, PATIENCE).toBe("failed");

  const cancelled = await startRun();
  await administrator.mutation("models.cancel", cancelled.run);
  await expect.poll(() => server.child("train-waiting"), PATIENCE).toBeUndefined();
  expect(await cancelled.status()).toBe("cancelled");
  expect((await administrator.query("models.status")).modelId).toBe(before[0].model_version);
}, 600_000);
