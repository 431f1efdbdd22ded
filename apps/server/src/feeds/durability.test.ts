import { statement, uuid } from "@teachline/formats/testing/feed-samples";
import { ROSTER } from "@teachline/services/testing/open-college";
import { expect, test } from "vitest";
import { temporaryFolder } from "../runtime/testing/folders";
import { feedSender } from "../testing/feed-sender";
import { startServer, teachline } from "../testing/processes";
import { upload, visitor } from "../testing/visitor";

test("a feed moves an open page, and all that was acknowledged before a kill -9 is evidence after it", async () => {
  const dataDir = temporaryFolder();
  const run = async (...args) => JSON.parse((await teachline(...args, "--json", "--data", dataDir)).stdout);
  const server = await startServer(dataDir);
  const user = visitor(server.url);
  const administrator = { name: "Administrator", staffId: "A1", email: null, password: "a long enough password" };
  await user.mutation("setup.createAdministrator", {
    token: server.setUpToken,
    institution: "College",
    timeZone: "UTC",
    ...administrator,
  });
  await user.mutation("import.upload", upload("roster", ROSTER));
  const credentials = await run("key", "create", "Moodle");
  expect(Object.keys(credentials)).toEqual(["key", "secret"]);
  const feed = feedSender(server.url, credentials);
  const [{ id: teacherId }] = (await user.query("people.list", { search: "007" })).rows;
  const page = await user.socket();
  await page.join(`teacher:${teacherId}`);
  const acknowledged = (await feed.post(statement({ id: uuid(0) }))).body;
  await expect.poll(() => page.notices).toContain(`teacher:${teacherId}`);

  const socket = await feed.socket();
  const overHttp = async (one) => (await feed.post(one)).body;
  const overSocket = async (one) => (await socket.timeout(10_000).emitWithAck("statements", one)).ids;
  let sent = 1;
  async function keepSending(send) {
    while (sent < 2000) {
      acknowledged.push(...(await send(statement({ id: uuid(sent++) }))));
      if (acknowledged.length === 60) void server.end("SIGKILL");
    }
  }
  const senders = await Promise.allSettled([overHttp, overHttp, overSocket, overSocket].map(keepSending));
  expect(senders.map(({ status }) => status)).toEqual(Array(4).fill("rejected"));

  const again = feedSender((await startServer(dataDir)).url, credentials);
  const [{ counts: before }] = await run("key", "list");
  await again.post(acknowledged.map((id) => statement({ id })));
  const [{ counts: after }] = await visitor(again.origin, user.cookie()).query("key.list");
  expect(after).toEqual({ ...before, repeated: acknowledged.length });
  expect((await run("export", "evidence"))[0]).toMatchObject({ staff_id: "007", value: before.stored });

  await run("key", "revoke", credentials.key);
  await expect.poll(async () => (await again.post([])).status).toBe(401);
});
