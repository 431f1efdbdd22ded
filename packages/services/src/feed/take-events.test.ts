import { MAX_FEED_EVENTS } from "@teachline/formats/feeds/limits";
import { readStatements } from "@teachline/formats/feeds/xapi/read-statements";
import { account, statement } from "@teachline/formats/testing/feed-samples";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { checkKey } from "../key/check-key";
import { createKey } from "../key/manage-keys";
import { openCollege } from "../testing/open-college";
import { takeEvents } from "./take-events";

test("a sender that outruns the database is told to wait, and is heard again once there is room", async () => {
  const { context } = await openCollege();
  const holder = await checkKey(context, await createKey(context, OPERATOR, { name: "Platform" }), "feed");
  const events = Array(MAX_FEED_EVENTS).fill(readStatements(statement({ actor: account("anonymous") }))[0]);
  const send = () =>
    takeEvents(context, holder, () => events).then(
      () => 200,
      ({ status }) => status,
    );
  expect(await Promise.all(Array.from({ length: 6 }, send))).toEqual([200, 200, 200, 200, 200, 429]);
  expect(await send()).toBe(200);
});
