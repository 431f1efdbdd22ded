import { Refusal } from "@teachline/domain/refusal";
import pg from "pg";
import { MIN_MAJOR_VERSION } from "./binaries";

const CONNECT_TIMEOUT_MS = 8_000;

/** Refuses a database that Teachline cannot work with. No message shows the address's password. */
export async function checkExternal(url: string): Promise<void> {
  const client = createClient(url);
  const place = `${client.host}:${client.port}/${client.database}`;
  const { major, encoding } = await readFacts(client).catch((error: NodeJS.ErrnoException) => {
    const cause = error.message || error.code;
    throw new Refusal("unavailable", {
      en: `Cannot reach the database at ${place} (${cause}); check DATABASE_URL.`,
      zh: `无法连接数据库 ${place}（${cause}）；请检查 DATABASE_URL。`,
    });
  });
  if (major < MIN_MAJOR_VERSION) {
    throw new Refusal("invalid", {
      en: `The database at ${place} is PostgreSQL ${major}, and Teachline needs ${MIN_MAJOR_VERSION} or later.`,
      zh: `数据库 ${place} 是 PostgreSQL ${major}，而 Teachline 需要 ${MIN_MAJOR_VERSION} 或更高版本。`,
    });
  }
  if (encoding !== "UTF8") {
    throw new Refusal("invalid", {
      en: `The database at ${place} is encoded as ${encoding}, and Teachline needs UTF8.`,
      zh: `数据库 ${place} 的编码是 ${encoding}，而 Teachline 需要 UTF8。`,
    });
  }
}

function createClient(url: string): pg.Client {
  try {
    return new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS }).on("error", () => {});
  } catch (error) {
    const cause = (error as Error).message;
    throw new Refusal("invalid", {
      en: `DATABASE_URL cannot be read (${cause}); characters such as # and / in a password must be percent-encoded.`,
      zh: `无法解析 DATABASE_URL（${cause}）；密码中的 # 和 / 等字符须进行百分号编码。`,
    });
  }
}

async function readFacts(client: pg.Client): Promise<{ major: number; encoding: string }> {
  try {
    await client.connect();
    const { rows } = await client.query(
      "select current_setting('server_version_num')::int / 10000 as major, current_setting('server_encoding') as encoding",
    );
    return rows[0];
  } finally {
    await client.end();
  }
}
