import { only, select } from "@teachline/db/query";
import { sql } from "drizzle-orm";
import { type Actor, requireRole } from "../access/actor";
import type { Context } from "../context";
import { type Addresses, isLoopback, publicOrigin } from "../installation/public-origin";
import type { Mailer, MailProblem } from "./mailer";

const MAX_FAILURES_LISTED = 10;
const IS_RECENT = sql`mail_tried_at > now() - interval '30 days'`;

export type FailedMail = MailProblem & {
  /** Null when the server was at fault, which is listed once and not for each person. */
  name: string | null;
  reminders: number;
  triedAt: string;
  retrying: boolean;
};

export type MailStatus = {
  /** Null when mail is not set up. */
  sender: { server: string; from: string } | null;
  /** The links in a message would open only on the server's own machine. */
  loopback: boolean;
  /** Reminders mailed in the last 30 days, and current people whom none can reach. */
  sent: number;
  withoutAddress: number;
  failures: FailedMail[];
};

export async function describeMail(
  context: Context,
  actor: Actor,
  mailer: Mailer | undefined,
  addresses: Addresses,
): Promise<MailStatus> {
  requireRole(actor, "administrator");
  const counts = await select<Pick<MailStatus, "sent" | "withoutAddress">>(
    context.db,
    sql`select (select count(*)::int from reminders where ${IS_RECENT} and mail_failure is null) as sent,
          (select count(*)::int from people join memberships on person_id = people.id and until_day is null
           where coalesce(email, '') = '') as "withoutAddress"`,
  );
  const failures = await select<FailedMail>(
    context.db,
    sql`select people.name, mail_failure as failure, mail_reply_code as "replyCode", mail_at is not null as retrying,
          count(*)::int as reminders, to_json(max(mail_tried_at)) as "triedAt"
        from reminders left join people on people.id = person_id and mail_failure in ('deferred', 'rejected')
        where mail_failure is not null and ${IS_RECENT}
        group by people.id, 2, 3, 4 order by max(mail_tried_at) desc limit ${MAX_FAILURES_LISTED}`,
  );
  return {
    sender: mailer ? { server: mailer.server, from: mailer.from } : null,
    loopback: isLoopback(await publicOrigin(context, addresses)),
    ...only(counts),
    failures,
  };
}
