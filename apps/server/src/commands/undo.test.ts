import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openCollege } from "@teachline/services/testing/open-college";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../runtime/testing/folders";
import { teachline } from "../testing/processes";

test("an import of a OneRoster folder gives its number, and undoing it waits for --yes while someone must stay", async () => {
  const college = await openCollege();
  vi.stubEnv("DATABASE_URL", college.url);
  onTestFinished(() => void vi.unstubAllEnvs());
  const folder = temporaryFolder();
  writeFileSync(join(folder, "manifest.csv"), "propertyName,value\noneroster.version,1.1\nfile.users,bulk");
  writeFileSync(
    join(folder, "users.csv"),
    "sourcedId,role,givenName,familyName\nN1,teacher,New,One\nN2,teacher,New,Two",
  );
  const { stderr } = await teachline("import", "roster", folder);
  expect(stderr).toMatch(/Join \(2\): New One \(N1\), New Two \(N2\)\./);
  const [, id] = /teachline undo (\d+)/.exec(stderr);
  await college.teach("N2", "Welding", "W1");
  const newcomers = () => college.rows("select staff_id from people where name like 'New %' order by 1");

  expect(await teachline("undo", id)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/These stay:\n.*New Two/),
  });
  expect(await newcomers()).toHaveLength(2);
  const { stdout } = await teachline("undo", id, "--yes", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ outcome: "undone", import_id: Number(id), undoes: { people: 1 } });
  expect(await newcomers()).toEqual([{ staff_id: "N2" }]);
}, 120_000);
