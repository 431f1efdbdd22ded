import type { Database } from "@teachline/db/connect";
import { lock } from "@teachline/db/locks";
import { integers, select } from "@teachline/db/query";
import type { Localized } from "@teachline/domain/locale";
import { type SQL, sql } from "drizzle-orm";
import type { Context } from "../context";
import { type Addresses, publicOrigin } from "../installation/public-origin";
import { readSettings } from "../installation/read-settings";
import { composeMail } from "./compose-mail";
import { concernsServer, type Mailer, type MailProblem } from "./mailer";

/** A pass ends after this long, so that it never holds up a shutdown. The next one carries on. */
const PASS_MS = 5000;
/** Claimed reminders fall due again after this long, in case their server died while sending. */
const CLAIM = sql`interval '10 minutes'`;
/** 1, 2, 4… minutes, up to about four hours. */
const BACK_OFF = sql`interval '1 minute' * 2 ^ least(mail_tries, 8)`;
/** An old reminder that was never tried dates from before mail was set up. */
const IS_STALE = sql`created_at < now() - case when mail_tries = 0 then interval '1 day' else interval '3 days' end`;

type Claimed = { id: number; text: Localized; path: string; name: string; address: string };

/** Mails the reminders that are due, one message for each person. Returns how many messages the server took. */
export async function sendDueMail(context: Context, mailer: Mailer, addresses: Addresses): Promise<number> {
  const { db } = context;
  const { institution, simulated } = await readSettings(context);
  if (simulated) return 0;
  const sender = { institution, origin: await publicOrigin(context, addresses) };
  await db.execute(sql`update reminders set mail_at = null where id in ${due(sql`not ${IS_WANTED}`)}`);

  let sent = 0;
  for (const endsAtMs = Date.now() + PASS_MS; Date.now() < endsAtMs; ) {
    const claimed = await db.transaction(claimNextPerson);
    const [to] = claimed;
    if (!to) break;
    const problem = await mailer.send(composeMail(sender, to, claimed));
    await recordTry(db, sql`id = any(${integers(claimed.map(({ id }) => id))})`, problem);
    if (!problem) sent++;
    else if (concernsServer(problem)) {
      // Trying each of the others would only wait out the same time-out, or get the account locked.
      await recordTry(db, sql`id in ${due(sql`true`)}`, problem);
      break;
    }
  }
  return sent;
}

/** Not yet read in the app, and for someone who is still here and has an address. */
const IS_WANTED = sql`(read_at is null and not ${IS_STALE} and exists (
  select from people join memberships on memberships.person_id = people.id and until_day is null
  where people.id = reminders.person_id and email <> ''))`;

/** The ids of due reminders that no other server is taking at this moment. */
function due(condition: SQL): SQL {
  return sql`(select id from reminders where mail_at <= now() and ${condition} for update skip locked)`;
}

/** The claim commits before the sending, so that a slow mail server never keeps someone from reading their inbox. */
async function claimNextPerson(tx: Database): Promise<Claimed[]> {
  // Two servers could otherwise each take some of one person's reminders.
  await lock(tx, "mail");
  return select<Claimed>(
    tx,
    sql`with next as (select person_id from reminders where mail_at <= now() and ${IS_WANTED}
                      order by mail_at limit 1 for update skip locked),
          claimed as (update reminders set mail_at = now() + ${CLAIM}
                      where id in ${due(sql`person_id = (select person_id from next) and ${IS_WANTED}`)} returning *)
        select claimed.id, text, path, name, email as address
        from claimed join people on people.id = person_id order by claimed.id`,
  );
}

async function recordTry(db: Database, which: SQL, problem: MailProblem | null): Promise<void> {
  const again = problem && problem.failure !== "rejected";
  await db.execute(sql`
    update reminders set mail_at = ${again ? sql`now() + ${BACK_OFF}` : null}, mail_tries = mail_tries + 1,
      mail_tried_at = now(), mail_failure = ${problem?.failure ?? null}, mail_reply_code = ${problem?.replyCode ?? null}
    where ${which}`);
}
