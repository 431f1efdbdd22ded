import type { Database } from "@teachline/db/connect";
import { groupCommit } from "@teachline/db/group-commit";
import { batch, prepared } from "@teachline/db/query";
import { checkAnswers } from "@teachline/domain/form/check-answers";
import { Refusal } from "@teachline/domain/refusal";
import type { StudentAnswer, StudentReceipt } from "@teachline/domain/student-protocol";
import { sql } from "drizzle-orm";
import { type Context, oncePerDatabase } from "../context";
import { readSettings } from "../installation/read-settings";
import { loadInstrument } from "../instrument/load-instrument";
import { announceRooms } from "../live/announce";
import { BallotBox, markOf } from "./ballot-box";
import { CAMPAIGN_STATE, type CampaignState, codeHash, opens, unknownKey, whyShut } from "./find-forms";
import { loadBoxes, storeBoxes } from "./store-boxes";

/** An open link lets anyone answer any number of times, which must not fill the disk. */
const MAX_UNVERIFIED = 20_000;

export type Ballot = StudentAnswer & { kind: "code" | "link"; outcome?: StudentReceipt["outcome"] };

type Admitted = CampaignState & { position: number; campaignId: number; teacherId: number | null };

/** Stores a student's answers to one form, once. Nothing about it is audited or logged. */
export async function submitFeedback(context: Context, ballot: Ballot): Promise<StudentReceipt> {
  await casterOf(context)(ballot);
  return { outcome: ballot.outcome ?? "stored" };
}

const casterOf = oncePerDatabase((context) =>
  groupCommit<Ballot>(context.db, (tx, ballots) => castBallots(context, tx, ballots)),
);

/** Sets each ballot's outcome, or returns why it is refused. */
async function castBallots(context: Context, tx: Database, ballots: Ballot[]): Promise<(Refusal | null)[]> {
  const { today } = await readSettings(context, tx);
  const admitted = await admit(tx, ballots);
  const boxes = await loadBoxes(tx, [...new Set(admitted.map(({ position }) => (ballots[position] as Ballot).taskId))]);
  const refusals: (Refusal | null)[] = new Array(ballots.length).fill(unknownKey());

  for (const form of admitted) {
    const ballot = ballots[form.position] as Ballot;
    const verified = ballot.kind === "code";
    const box = boxes.get(`${ballot.taskId} ${verified}`) ?? new BallotBox(ballot.taskId, verified);
    boxes.set(`${ballot.taskId} ${verified}`, box);
    const instrument = await loadInstrument(context, { id: form.instrumentId, version: form.version }, { tx });
    try {
      const shut = whyShut(form, today);
      if (shut) throw shut;
      const mark = markOf(ballot.taskId, verified ? ballot.key : ballot.submissionId);
      ballot.outcome = box.has(mark) ? "repeated" : "stored";
      if (ballot.outcome === "stored") {
        if (!verified && box.count >= MAX_UNVERIFIED) throw linkIsFull();
        box.add(mark, checkAnswers(instrument, ballot.answers));
      }
      refusals[form.position] = null;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals[form.position] = error;
    }
  }

  const changed = [...boxes.values()].filter((box) => box.added > 0);
  if (changed.length === 0) return refusals;
  await storeBoxes(tx, changed);
  await announceRooms(
    tx,
    admitted.flatMap(({ campaignId, teacherId }) => [
      `campaign:${campaignId}` as const,
      ...(teacherId === null ? [] : [`person:${teacherId}` as const]),
    ]),
  );
  return refusals;
}

/** The ballots whose key opens their form. Until the commit, the campaign cannot close and the forms are ours. */
function admit(tx: Database, ballots: Ballot[]): Promise<Admitted[]> {
  const sent = batch([...ballots.entries()], {
    position: ["int", ([position]) => position],
    form_id: ["int", ([, ballot]) => ballot.taskId],
    code_hash: ["bytea", ([, ballot]) => (ballot.kind === "code" ? codeHash(ballot.key) : null)],
    sent_link: ["text", ([, ballot]) => (ballot.kind === "link" ? ballot.key : null)],
  });
  return prepared<Admitted>(
    tx,
    sql`select position, campaign_id as "campaignId", teacher_id as "teacherId", ${CAMPAIGN_STATE}
        from ${sent} join student_forms on student_forms.id = form_id join campaigns on campaigns.id = campaign_id
        where ${opens(sql`code_hash`, sql`sent_link`)}
        order by form_id, position for share of campaigns for no key update of student_forms`,
  );
}

function linkIsFull(): Refusal {
  return new Refusal("conflict", {
    en: "This link has taken as many answers as it can. Ask for a personal code.",
    zh: "此链接的回答数量已达上限，请索取个人答题码。",
  });
}
