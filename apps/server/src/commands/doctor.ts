import { connect } from "@teachline/db/connect";
import { checkAddress } from "../doctor/check-address";
import { checkInference } from "../doctor/check-inference";
import { checkInstallation, type Examined } from "../doctor/check-installation";
import { machineChecks } from "../doctor/check-machine";
import { checkMail } from "../doctor/check-mail";
import { failure, ok, type Result, runChecks, warning } from "../doctor/finding";
import { describeError } from "../log";
import { type Config, readConfig } from "../runtime/config";
import { hasCluster } from "../runtime/postgres/has-cluster";
import { count, printResult } from "./print-result";
import { type CommandFlags, withPostgres } from "./with-installation";

const LABELS = { ok: "ok", warning: "WARN", failure: "FAIL" };

export async function doctorCommand(flags: CommandFlags): Promise<void> {
  const checks = await examine(flags);
  const [failures = 0, warnings = 0] = ["failure", "warning"].map(
    (kind) => checks.filter(({ status }) => status === kind).length,
  );
  const lines = checks.map(({ check, status, text, fix }) => {
    const head = `${LABELS[status].padEnd(5)} ${check.padEnd(15)} `;
    return fix ? `${head}${text}\n${" ".repeat(head.length)}${fix}` : `${head}${text}`;
  });
  const total = `${count(failures, "failure")}, ${count(warnings, "warning")}.`;
  printResult(flags, { ok: failures === 0, checks }, [...lines, "", total].join("\n"));
  if (failures > 0) process.exitCode = 1;
}

async function examine(flags: CommandFlags): Promise<Result[]> {
  let config: Config;
  try {
    config = readConfig(flags);
  } catch (error) {
    return [{ check: "configuration", ...failure(describeError(error)) }];
  }
  const machine = await runChecks({ configuration: () => ok("Every setting can be read."), ...machineChecks(config) });
  const { results, publicUrl } = await examineDatabase(config);
  const inference = await checkInference(config);
  const outside = await runChecks({
    mail: () => checkMail(config.mail),
    "public address": () => checkAddress(config.publicUrl ?? publicUrl, config),
  });
  return [...machine, ...results, ...inference, ...outside];
}

async function examineDatabase(config: Config): Promise<Examined> {
  if (!config.databaseUrl && !hasCluster(config.dataDir)) {
    const absent = warning(`${config.dataDir} holds no database yet.`, "Run teachline serve, or teachline restore.");
    return { results: [{ check: "postgres", ...absent }] };
  }
  return withPostgres(config, ({ url }, defer) => {
    const connection = connect(url);
    defer(connection.close);
    return checkInstallation(config, connection);
  }).catch((error) => ({ results: [{ check: "postgres", ...failure(describeError(error)) }] }));
}
