import type { Localized } from "@teachline/domain/locale";
import type { Mail } from "./mailer";

const MAX_LISTED = 20;
const SUBJECT_LENGTH = { en: 90, zh: 40 };

type Sender = { institution: string; origin: string };
type Item = { text: Localized; path: string };

/** One plain-text message for all of a person's reminders. Nothing says which language they read, so it has both. */
export function composeMail(sender: Sender, to: Mail["to"], items: Item[]): Mail {
  const institution = oneLine(sender.institution);
  const [first, second] = items;
  const headline = first && !second ? first.text : { en: `${items.length} reminders`, zh: `${items.length} 条提醒` };
  const more = items.length - MAX_LISTED;
  const listed = [
    ...items.slice(0, MAX_LISTED),
    ...(more > 0 ? [{ text: { en: `And ${more} more.`, zh: `另有 ${more} 条。` }, path: "/" }] : []),
  ];
  const paragraphs = [
    ...listed.map(({ text, path }) => `${oneLine(text.en)}\n${oneLine(text.zh)}\n${sender.origin}${path}`),
    `-- \nSent by Teachline at ${institution}. Replies are not read.\n此邮件由${institution}的 Teachline 自动发送，请勿回复。`,
  ];
  return {
    to: { name: oneLine(to.name), address: to.address },
    subject: `${clip(headline.en, SUBJECT_LENGTH.en)} | ${clip(headline.zh, SUBJECT_LENGTH.zh)}`,
    text: `${paragraphs.join("\n\n")}\n`,
  };
}

/** A name or a title cannot start a line of its own, where it would pass for a header or for our link. */
function oneLine(text: string): string {
  return text.replace(/[\s\p{Control}]+/gu, " ").trim();
}

function clip(text: string, maxLength: number): string {
  const characters = [...oneLine(text)];
  return characters.length > maxLength ? `${characters.slice(0, maxLength - 1).join("")}…` : characters.join("");
}
