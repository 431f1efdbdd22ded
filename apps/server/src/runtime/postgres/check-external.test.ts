import { expect, test } from "vitest";
import { temporaryFolder } from "../testing/folders";
import { query } from "../testing/query";
import { checkExternal } from "./check-external";
import { choosePort } from "./port";

const url = process.env.TEST_DATABASE_URL;

test("a UTF8 database is accepted, and another encoding is refused", async () => {
  await expect(checkExternal(url)).resolves.toBeUndefined();
  await query(url, "create database ascii_only encoding 'SQL_ASCII' template template0");
  await expect(checkExternal(url.replace("/postgres?", "/ascii_only?"))).rejects.toThrow("encoded as SQL_ASCII");
});

test("a closed port, a wrong password and a broken address each get one sentence without the password", async () => {
  const closedPort = await choosePort(temporaryFolder(), false);
  for (const [address, cause] of [
    [`postgres://someone:hush@127.0.0.1:${closedPort}/college`, "ECONNREFUSED"],
    [url.replace(/:\w+@/, ":hush@"), "password authentication failed"],
    ["postgres://someone:hush#1@127.0.0.1/college", "percent-encoded"],
  ]) {
    const refusal = await checkExternal(address).catch((error) => error);
    expect(refusal).toMatchObject({ name: "Refusal", message: expect.stringContaining(cause) });
    expect(JSON.stringify(refusal.text)).not.toMatch(/hush|\\n/);
  }
});
