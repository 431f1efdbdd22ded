import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import pg from "pg";
import { connect } from "../connect";
import { migrate } from "../migrate";

export const MIGRATIONS = fileURLToPath(new URL("../../../../drizzle", import.meta.url));

/** A migrated database of the test's own, in the PostgreSQL that the test run started. */
export async function createDatabase(migrations = MIGRATIONS) {
  const url = new URL(process.env.TEST_DATABASE_URL ?? "");
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const admin = new pg.Client(url.href);
  await admin.connect();
  await admin.query(`create database ${name}`);
  await admin.end();
  url.pathname = name;
  const connection = connect(url.href);
  await migrate(connection, migrations);
  return { ...connection, url: url.href };
}
