import type { Database } from "@teachline/db/connect";
import { batch, type Columns, integers, prepared, writeTogether } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { BallotBox } from "./ballot-box";

/** By form id and whether verified, as in `12 true`. The caller has locked the forms. */
export async function loadBoxes(tx: Database, formIds: number[]): Promise<Map<string, BallotBox>> {
  const rows = await prepared<{ formId: number; verified: boolean; spent: Buffer; answers: string }>(
    tx,
    sql`select form_id as "formId", verified, spent, answers from ballot_boxes where form_id = any(${integers(formIds)})`,
  );
  return new Map(
    rows.map(({ formId, verified, spent, answers }) => [
      `${formId} ${verified}`,
      new BallotBox(formId, verified, spent, answers),
    ]),
  );
}

export async function storeBoxes(tx: Database, boxes: BallotBox[]): Promise<void> {
  const packed = boxes.map((box) => ({ box, ...box.pack() }));
  const sealed = packed.flatMap(({ box, sealed }) => sealed.map((answers) => ({ box, answers })));
  const place = {
    form_id: ["int", ({ box }) => box.formId],
    has_code: ["boolean", ({ box }) => box.verified],
  } satisfies Columns<{ box: BallotBox }>;
  await writeTogether(tx, [
    sql`insert into ballot_boxes (form_id, verified, spent, answers)
        select * from ${batch(packed, { ...place, spent: ["bytea", ({ box }) => box.spent], answers: ["text", (one) => one.answers] })}
        on conflict (form_id, verified) do update set spent = excluded.spent, answers = excluded.answers`,
    sql`insert into sealed_ballots (form_id, verified, answers)
        select * from ${batch(sealed, { ...place, answers: ["text", (one) => one.answers] })}`,
    sql`update student_forms set verified = verified + with_code, unverified = unverified + without_code from (
          select form_id, sum(added * has_code::int) as with_code, sum(added * (not has_code)::int) as without_code
          from ${batch(packed, { ...place, added: ["int", ({ box }) => box.added] })} group by form_id) counts
        where id = form_id`,
  ]);
}
