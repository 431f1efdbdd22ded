import { Refusal } from "@teachline/domain/refusal";
import { ROLES } from "@teachline/domain/roles";
import {
  acceptInvitation,
  acceptInvitationInput,
  inspectInvitation,
  invitationInput,
} from "@teachline/services/account/accept-invitation";
import { describeSession } from "@teachline/services/account/describe-session";
import { invitePeople, invitePeopleInput } from "@teachline/services/account/invite-people";
import { signInInput } from "@teachline/services/account/sessions";
import { setUpAdministrator, setUpInput } from "@teachline/services/account/set-up-administrator";
import { z } from "zod";
import { open, router, signedIn } from "../trpc";

export const session = router({
  current: open.query(async ({ ctx }) =>
    describeSession(ctx.services, await ctx.sessions.identify(ctx.cookie), ctx.demo !== null),
  ),
  signIn: open
    .input(signInInput)
    .mutation(async ({ ctx, input }) => ctx.setCookies(await ctx.sessions.signIn(input, ctx.clientAddress))),
  signOut: open.mutation(async ({ ctx }) => ctx.setCookies(await ctx.sessions.signOut(ctx.cookie))),
});

export const setup = router({
  createAdministrator: open.input(setUpInput).mutation(async ({ ctx, input }) => {
    ctx.setCookies(await ctx.sessions.start(await setUpAdministrator(ctx.services, input)));
  }),
});

export const invitation = router({
  create: signedIn
    .input(invitePeopleInput)
    .mutation(({ ctx, input }) => invitePeople(ctx.services, ctx.actor, input, ctx.addresses)),
  inspect: open.input(invitationInput).query(({ ctx, input }) => inspectInvitation(ctx.services, input)),
  accept: open.input(acceptInvitationInput).mutation(async ({ ctx, input }) => {
    ctx.setCookies(await ctx.sessions.start(await acceptInvitation(ctx.services, input)));
  }),
});

const inDemo = open.use(({ ctx: { demo }, next }) => {
  if (!demo) throw new Refusal("not-found", { en: "This is not a demo.", zh: "这里不是演示环境。" });
  return next({ ctx: { demo } });
});

export const demo = router({
  enter: inDemo.input(z.object({ role: z.enum(ROLES) })).mutation(async ({ ctx, input }) => {
    ctx.setCookies(await ctx.sessions.start(ctx.demo.persona(input.role)));
  }),
  studentCode: inDemo.mutation(({ ctx }) => ctx.demo.studentCode(ctx.secret)),
});
