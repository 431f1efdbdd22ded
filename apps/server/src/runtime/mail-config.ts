import { Refusal } from "@teachline/domain/refusal";
import { emailAddress } from "@teachline/services/inputs";
import { isLoopback } from "@teachline/services/installation/public-origin";
import type { MailSettings } from "@teachline/services/reminder/mailer";

/** Undefined when neither variable is set. An error never quotes `SMTP_URL`, which holds a password. */
export function readMailSettings(smtpUrl: string | undefined, mailFrom: string | undefined): MailSettings | undefined {
  if (!smtpUrl && !mailFrom) return undefined;
  if (!smtpUrl || !mailFrom) {
    throw new Refusal("invalid", {
      en: `Mail needs both SMTP_URL and MAIL_FROM, and ${smtpUrl ? "MAIL_FROM" : "SMTP_URL"} is not set.`,
      zh: `发送邮件须同时设置 SMTP_URL 和 MAIL_FROM，目前未设置 ${smtpUrl ? "MAIL_FROM" : "SMTP_URL"}。`,
    });
  }
  return { ...readServer(smtpUrl), from: readSender(mailFrom) };
}

function readServer(text: string): Omit<MailSettings, "from"> {
  try {
    const { protocol, hostname, port, username, password, pathname, search, hash } = new URL(text);
    if (/^smtps?:$/.test(protocol) && hostname && /^\/?$/.test(pathname + search + hash)) {
      const login = username ? { user: decodeURIComponent(username), pass: decodeURIComponent(password) } : undefined;
      // A password never crosses a network in the clear.
      const starttls = login && !isLoopback(text) ? "required" : "offered";
      return {
        host: hostname.replace(/^\[|\]$/g, ""),
        port: Number(port) || (protocol === "smtps:" ? 465 : 587),
        tls: protocol === "smtps:" ? "implicit" : starttls,
        login,
      };
    }
  } catch {}
  throw new Refusal("invalid", {
    en: "SMTP_URL must look like smtps://user:password@host:465 or smtp://host:587, with any / ? # % in the password percent-encoded.",
    zh: "SMTP_URL 的格式应为 smtps://用户:密码@主机:465 或 smtp://主机:587；密码中的 / ? # % 须作百分号编码。",
  });
}

function readSender(text: string): MailSettings["from"] {
  const [, name = "Teachline", address = text] = /^"?(.*?)"?\s*<(.*)>$/.exec(text.trim()) ?? [];
  if (emailAddress.safeParse(address).success) return { name, address: address.trim() };
  throw new Refusal("invalid", {
    en: `MAIL_FROM must look like teachline@example.edu or Teachline <teachline@example.edu>, not "${text}".`,
    zh: `MAIL_FROM 的格式应为 teachline@example.edu 或 Teachline <teachline@example.edu>，而不是“${text}”。`,
  });
}
