import { once } from "node:events";
import { request } from "node:http";
import { SCORES_HEADER } from "@teachline/services/testing/open-college";
import { expect, test } from "vitest";
import { serveCollege } from "./testing/serve-college";
import { upload } from "./testing/visitor";

test("an upload that needs a choice answers with its reading, and goes on once it has one", async () => {
  const administrator = await (await serveCollege()).signIn("A1");
  function send(mapping) {
    const form = upload("scores", `${SCORES_HEADER}007,05/03/2026,observation,tool-use,4,1,5,R1`);
    form.delete("kind");
    form.set("mapping", mapping);
    return administrator.mutation("import.upload", form);
  }
  expect(await send("{}")).toMatchObject({
    outcome: "stopped",
    stop: { need: { choice: "dateOrder" } },
    reading: { kind: "scores", hasDates: true },
  });
  await expect(send("{")).rejects.toMatchObject({ code: "BAD_REQUEST" });
  expect(await send('{"dateOrder": "day-first"}')).toMatchObject({ outcome: "imported", added: 1 });
});

test("an upload that declares more than the limit is refused before the rest of it arrives", async () => {
  const college = await serveCollege();
  const headers = {
    cookie: (await college.signIn("A1")).cookie(),
    "content-type": "multipart/form-data; boundary=x",
    "content-length": 2 ** 30,
  };
  const sending = request(`${college.origin}/trpc/import.upload`, { method: "POST", headers });
  sending.write("--x\r\n");
  const [response] = await once(sending, "response");
  sending.destroy();
  expect(response.statusCode).toBe(413);
});
