import { join } from "node:path";
import { OPERATOR } from "@teachline/services/access/actor";
import { importFile } from "@teachline/services/import/import-file";
import { remind } from "@teachline/services/reminder/remind";
import { openMailServer } from "@teachline/services/testing/open-mail-server";
import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../runtime/testing/folders";
import { startServer } from "../testing/processes";
import { withInstallation } from "./with-installation";

test("a server with SMTP set up signs in to the mail server, and sends what is waiting", async () => {
  const data = join(temporaryFolder(), "data");
  await withInstallation({ data }, async ({ context }) => {
    const roster = Buffer.from("staff_id,name,email\nT1,Teacher One,one@example.org");
    await importFile(context, OPERATOR, { kind: "roster", fileName: "roster.csv" }, roster);
    await remind(context.db, [{ personId: 1, text: { en: "Look", zh: "请看" }, path: "/reports", mail: true }]);
  });
  const { settings, received } = await openMailServer({ password: "p/ss" });
  vi.stubEnv("SMTP_URL", `smtp://user:p%2Fss@127.0.0.1:${settings.port}`);
  vi.stubEnv("MAIL_FROM", "College <teachline@example.org>");
  vi.stubEnv("PUBLIC_URL", "https://teachline.example.edu");
  onTestFinished(vi.unstubAllEnvs);
  await startServer(data);
  await expect
    .poll(() => received, { timeout: 15_000 })
    .toMatchObject([
      { recipients: ["one@example.org"], text: expect.stringContaining("https://teachline.example.edu/reports") },
    ]);
});
