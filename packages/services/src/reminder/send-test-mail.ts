import { Refusal } from "@teachline/domain/refusal";
import { sql } from "drizzle-orm";
import { type Person, requireRole } from "../access/actor";
import { recordAudit } from "../audit/record-audit";
import type { Context } from "../context";
import { type Addresses, publicOrigin } from "../installation/public-origin";
import { readSettings } from "../installation/read-settings";
import { loadPeople } from "../people/load-people";
import { composeMail } from "./compose-mail";
import type { Mailer, MailProblem } from "./mailer";

const TEST = { text: { en: "Mail from Teachline works.", zh: "Teachline 邮件发送正常。" }, path: "/settings" };

/** Writes at once to the administrator's own address, and to no other. */
export async function sendTestMail(
  context: Context,
  actor: Person,
  mailer: Mailer | undefined,
  addresses: Addresses,
): Promise<{ address: string; problem: MailProblem | null }> {
  requireRole(actor, "administrator");
  const { institution, simulated } = await readSettings(context);
  if (!mailer || simulated) {
    throw new Refusal("conflict", {
      en: "Mail is off. It needs SMTP_URL and MAIL_FROM on the server, and the demo never sends any.",
      zh: "邮件功能未启用：须在服务器上设置 SMTP_URL 和 MAIL_FROM；演示环境不发送邮件。",
    });
  }
  const address = (await loadPeople(context.db, sql`id = ${actor.id}`))[0]?.email;
  if (!address) {
    throw new Refusal("conflict", {
      en: "You have no email address here. Add yours under People.",
      zh: "您还没有登记邮箱，请先在“人员”中添加。",
    });
  }
  await recordAudit(context.db, actor, "mail.test");
  const sender = { institution, origin: await publicOrigin(context, addresses) };
  return { address, problem: await mailer.send(composeMail(sender, { name: actor.name, address }, [TEST])) };
}
