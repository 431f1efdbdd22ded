import { expect, test } from "vitest";
import { uploadForm } from "./upload";

test("the form leaves out whatever is blank or off, so that the server's defaults hold", () => {
  const file = new File(["staff_id,name"], "名册.csv");
  const form = uploadForm(
    { kind: "roster", file, dateOrder: "", encoding: "gb18030" },
    { dryRun: true, skipBadRows: false },
  );
  expect(Object.fromEntries(form)).toEqual({ kind: "roster", file, encoding: "gb18030", dryRun: "true" });
  expect((form.get("file") as File).name).toBe("名册.csv");
});
