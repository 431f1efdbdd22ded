import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadSecret } from "./secrets";
import { temporaryFolder } from "./testing/folders";

test("callers racing on a new folder agree on one secret, which only its owner can read", async () => {
  const dataDir = join(temporaryFolder(), "new");
  const secrets = await Promise.all(Array.from({ length: 12 }, () => loadSecret({ dataDir })));
  expect([...new Set(secrets)]).toEqual([await loadSecret({ dataDir })]);
  expect(secrets[0]).not.toBe(await loadSecret({ dataDir: temporaryFolder() }));
  expect(readdirSync(dataDir)).toEqual(["secret"]);
  expect(statSync(join(dataDir, "secret")).mode & 0o777).toBe(0o600);
});

test("a configured secret is not written down", async () => {
  const dataDir = temporaryFolder();
  expect(await loadSecret({ dataDir, secret: "configured" })).toBe("configured");
  expect(readdirSync(dataDir)).toEqual([]);
});

test("an emptied secret is refused, and so is a file in place of the data folder", async () => {
  const dataDir = temporaryFolder();
  writeFileSync(join(dataDir, "secret"), "");
  await expect(loadSecret({ dataDir })).rejects.toThrow("is empty");
  await expect(loadSecret({ dataDir: join(dataDir, "secret") })).rejects.toThrow("is not a folder");
});
