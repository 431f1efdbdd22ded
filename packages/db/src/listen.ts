import pg from "pg";

const RETRY_MS = 500;

type Listener = {
  onMessage(payload: string): void;
  /** Called each time that listening starts: messages sent before then are lost. */
  onListening(): void;
};

/** Hears `pg_notify` on a channel, through restarts of the database, until the returned function is called. */
export function listen(url: string, channel: string, listener: Listener): () => Promise<void> {
  let client: pg.Client;
  let retry: NodeJS.Timeout | undefined;
  let stopped = false;

  async function start(): Promise<void> {
    const attempt = new pg.Client({ connectionString: url, keepAlive: true });
    client = attempt;
    attempt.on("error", () => {});
    attempt.on("notification", ({ payload }) => listener.onMessage(payload ?? ""));
    attempt.once("end", () => {
      if (!stopped) retry = setTimeout(start, RETRY_MS);
    });
    try {
      await attempt.connect();
      await attempt.query(`listen ${pg.escapeIdentifier(channel)}`);
      listener.onListening();
    } catch {
      await attempt.end();
    }
  }

  void start();
  return async () => {
    stopped = true;
    clearTimeout(retry);
    await client.end();
  };
}
