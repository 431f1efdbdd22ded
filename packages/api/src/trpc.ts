import type { InferenceStatus } from "@teachline/domain/inference-protocol";
import { Refusal } from "@teachline/domain/refusal";
import type { Cookies, Sessions } from "@teachline/services/account/sessions";
import type { Sso } from "@teachline/services/account/sso/open-sso";
import { recordAccess } from "@teachline/services/audit/record-access";
import type { Context } from "@teachline/services/context";
import type { Demo } from "@teachline/services/demo/open-demo";
import type { Addresses } from "@teachline/services/installation/public-origin";
import { type Credentials, checkKey } from "@teachline/services/key/check-key";
import type { Mailer } from "@teachline/services/reminder/mailer";
import type { Inference } from "@teachline/services/scoring/score-waiting";
import type { Explaining } from "@teachline/services/teacher/explain-outlook";
import type { TextCaller } from "@teachline/services/text-model/take-turns";
import type { TextInference, TextUpkeep } from "@teachline/services/text-model/text-inference";
import { initTRPC } from "@trpc/server";
import { asTRPCRefusal, explain } from "./errors";
import { SHOWN } from "./shown";

/** What one server shares between its requests. */
export type Backend = {
  services: Context;
  sessions: Sessions;
  addresses: Addresses;
  /** Whether to believe what this address says it forwards. Absent when no proxy is trusted. */
  trustsProxy?(address: string, hop: number): boolean;
  /** Hears of each call that has ended, with its error's code if it failed. */
  onProcedure?(path: string, seconds: number, code?: string): void;
  /** Kept outside the database. Students' codes are derived from it. */
  secret: string;
  /** Absent unless mail is set up. */
  mailer?: Mailer;
  /** Absent unless single sign-on is set up. */
  sso?: Sso;
  /** Starts a waiting training run now. Without the call a chore still finds it. */
  wakeTrainer?(): void;
  /** Likewise for a text model. */
  wakeTextTrainer?(): void;
  /** Starts on a queued analysis of a document now. Without the call it is found within seconds. */
  wakeAnalyser?(): void;
  /** Null except in the demo. */
  demo: Demo | null;
  /** Its status is null while it cannot be reached. */
  inference: Inference & Explaining & TextInference & TextUpkeep & { status(): Promise<InferenceStatus | null> };
};

export type RequestContext = Backend & {
  cookie: string | undefined;
  /** Those of an API key, if the request shows one. */
  credentials: Credentials | null;
  clientAddress: string;
  setCookies(cookies: Cookies): void;
};

const trpc = initTRPC.context<RequestContext>().create({
  errorFormatter({ shape, error }) {
    const text = explain(error);
    return {
      code: shape.code,
      message: text.en,
      data: { code: shape.data.code, httpStatus: shape.data.httpStatus, text },
    };
  },
});

export const { router } = trpc;

export const open = trpc.procedure.use(async ({ ctx, path, next }) => {
  const startedMs = performance.now();
  const result = await next();
  const refusal = result.ok ? null : asTRPCRefusal(result.error.cause);
  ctx.onProcedure?.(
    path,
    (performance.now() - startedMs) / 1000,
    result.ok ? undefined : (refusal ?? result.error).code,
  );
  if (refusal) throw refusal;
  return result;
});

export const signedOut = (): Refusal => new Refusal("signed-out", { en: "Sign in to continue.", zh: "请先登录。" });

/**
 * Being signed in is all that this checks. Each service decides what the actor may do. An answer that shows someone's
 * record leaves only once the audit log has it.
 */
export const signedIn = open.use(async ({ ctx, path, getRawInput, next }) => {
  const actor = await ctx.sessions.identify(ctx.cookie);
  if (!actor) throw signedOut();
  const result = await next({ ctx: { actor } });
  const describe = SHOWN.get(path);
  if (result.ok && describe) await recordAccess(ctx.services, actor, describe(result.data, await getRawInput()));
  return result;
});

/** For what shows nothing stored, and so is the same for all staff and for programs. */
export const staffOrTextKey = open.use(async ({ ctx, next }) => {
  const person = await ctx.sessions.identify(ctx.cookie);
  const caller: TextCaller = person
    ? `person ${person.id}`
    : `key ${(await checkKey(ctx.services, ctx.credentials, "text")).keyId}`;
  return next({ ctx: { caller } });
});
