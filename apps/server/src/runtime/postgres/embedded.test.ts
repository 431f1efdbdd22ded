import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openPostgres } from "../postgres";
import { temporaryFolder } from "../testing/folders";
import { query } from "../testing/query";
import { chooseAccount } from "./account";
import { findBinaries } from "./binaries";
import { createCluster } from "./create-cluster";
import { embeddedBinaries } from "./embedded";

const account = chooseAccount("");

test.runIf(embeddedBinaries(account))(
  "with no PostgreSQL on the machine, the embedded one makes a cluster that reopens",
  async () => {
    const dataDir = temporaryFolder();
    writeFileSync(join(dataDir, "postgres.password"), "hush");
    const binDir = findBinaries(account, undefined, []);
    await createCluster({
      dataDir,
      clusterDir: join(dataDir, "postgres"),
      binDir,
      account,
      password: "hush",
      throwaway: true,
    });
    const { url, stop } = await openPostgres({ dataDir }, { supervise: false, log() {} });
    onTestFinished(stop);
    expect((await query(url, "show server_version"))[0].server_version).toMatch(/^18\./);
  },
);
