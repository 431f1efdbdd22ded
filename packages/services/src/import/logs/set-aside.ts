import { deserialize, serialize } from "node:v8";
import type { Database } from "@teachline/db/connect";
import { only, select } from "@teachline/db/query";
import { sql } from "drizzle-orm";

/** Values that wait for the end of a file, out of this process's memory, in a table that ends with the transaction. */
export class SetAside<Value> {
  private count = 0;

  constructor(private readonly tx: Database) {}

  async put(value: Value): Promise<void> {
    if (this.count === 0) {
      await this.tx.execute(
        sql`create temporary table set_aside (position int primary key, value bytea) on commit drop;
            alter table set_aside alter value set storage external`,
      );
    }
    await this.tx.execute(sql`insert into set_aside values (${this.count++}, ${serialize(value)})`);
  }

  async *values(): AsyncGenerator<Value> {
    for (let position = 0; position < this.count; position++) {
      const rows = await select<{ value: Buffer }>(
        this.tx,
        sql`select value from set_aside where position = ${position}`,
      );
      yield deserialize(only(rows).value);
    }
  }
}
