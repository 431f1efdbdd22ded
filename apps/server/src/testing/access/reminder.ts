import { ADMINISTRATOR, SIGNED_IN } from "./roles";

export const procedures = {
  "reminder.unread": { allowed: SIGNED_IN },
  "reminder.list": { allowed: SIGNED_IN, input: () => ({}) },
  "reminder.markRead": { allowed: SIGNED_IN, input: () => ({ upToId: 1 }) },
  "mail.status": { allowed: ADMINISTRATOR },
  "mail.test": { allowed: ADMINISTRATOR, refusal: "CONFLICT" },
};
