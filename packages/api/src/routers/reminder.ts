import { describeMail } from "@teachline/services/reminder/describe-mail";
import { countUnread, listReminders, listRemindersInput } from "@teachline/services/reminder/list-reminders";
import { markRead, markReadInput } from "@teachline/services/reminder/mark-read";
import { sendTestMail } from "@teachline/services/reminder/send-test-mail";
import { router, signedIn } from "../trpc";

export const reminder = router({
  unread: signedIn.query(({ ctx }) => countUnread(ctx.services, ctx.actor)),
  list: signedIn.input(listRemindersInput).query(({ ctx, input }) => listReminders(ctx.services, ctx.actor, input)),
  markRead: signedIn.input(markReadInput).mutation(({ ctx, input }) => markRead(ctx.services, ctx.actor, input)),
});

export const mail = router({
  status: signedIn.query(({ ctx }) => describeMail(ctx.services, ctx.actor, ctx.mailer, ctx.addresses)),
  test: signedIn.mutation(({ ctx }) => sendTestMail(ctx.services, ctx.actor, ctx.mailer, ctx.addresses)),
});
