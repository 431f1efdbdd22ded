import { people } from "@teachline/db/schema/people";
import { Refusal } from "@teachline/domain/refusal";
import { isAPIError } from "better-auth/api";
import { sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { z } from "zod";
import { loadPerson, type Person } from "../access/actor";
import type { Context } from "../context";
import { freeText } from "../inputs";
import { announceAccess } from "../live/announce";
import { type AuthOptions, authEmail, createAuth } from "./create-auth";

// Changes of access empty the cache at once; this only bounds the damage of a notice that was lost.
const CACHE_MS = 30_000;
const ATTEMPTS = { points: 10, duration: 10 * 60 };

export const signInInput = z.object({
  /** An email or a staff id. */
  identifier: freeText(254).min(1),
  password: z.string().min(1).max(1000),
});

/** Values for `Set-Cookie`. */
export type Cookies = string[];

export type Sessions = {
  identify(cookie: string | undefined): Promise<Person | null>;
  signIn(input: z.infer<typeof signInInput>, address: string): Promise<Cookies>;
  /** Without a password: for someone who has just accepted an invitation, or entered the demo. */
  start(personId: number): Promise<Cookies>;
  signOut(cookie: string | undefined): Promise<Cookies>;
  /** Drops what is remembered of one person's roles, or with null of everyone's. */
  forget(personId: number | null): void;
};

export function createSessions({ db }: Context, options: AuthOptions): Sessions {
  const auth = createAuth(db, options);
  const attempts = new RateLimiterMemory(ATTEMPTS);
  const known = new LRUCache<string, Person>({ max: 20_000, ttl: CACHE_MS });
  let forgettings = 0;

  const sessions: Sessions = {
    async identify(cookie) {
      if (!cookie) return null;
      const remembered = known.get(cookie);
      if (remembered) return remembered;
      const before = forgettings;
      const session = await auth.api.getSession({ headers: new Headers({ cookie }) });
      const person = session && (await loadPerson(db, session.user.personId));
      if (person && forgettings === before) known.set(cookie, person);
      return person;
    },

    async signIn({ identifier, password }, address) {
      const isEmail = sql`lower(email) = ${identifier.toLowerCase()}`;
      const [person] = await db
        .select({ id: people.id })
        .from(people)
        .where(sql`${isEmail} or lower(staff_id) = lower(${identifier})`)
        .orderBy(sql`${isEmail} desc nulls last`);
      // Counted for each account and address together: a campus behind one address is not locked out by one typist.
      const key = `${address} ${person?.id ?? `"${identifier.toLowerCase()}"`}`;
      await attempts.consume(key).catch(() => {
        throw new Refusal("throttled", {
          en: "Too many attempts. Try again in ten minutes.",
          zh: "尝试次数过多，请十分钟后再试。",
        });
      });
      const personId = person && (await loadPerson(db, person.id)) ? person.id : 0;
      try {
        // Asked even for nobody, so that the time taken does not tell who has an account.
        const { headers } = await auth.api.signInEmail({
          body: { email: authEmail(personId), password },
          returnHeaders: true,
        });
        await attempts.delete(key);
        return headers.getSetCookie();
      } catch (error) {
        if (!isAPIError(error)) throw error;
        throw new Refusal("invalid", {
          en: "The email or staff id, or the password, is wrong.",
          zh: "邮箱、工号或密码不正确。",
        });
      }
    },

    async start(personId) {
      const { headers } = await auth.api.startSession({ body: { userId: String(personId) }, returnHeaders: true });
      return headers.getSetCookie();
    },

    async signOut(cookie) {
      const person = await sessions.identify(cookie);
      const { headers } = await auth.api.signOut({
        headers: new Headers({ cookie: cookie ?? "" }),
        returnHeaders: true,
      });
      if (person) {
        sessions.forget(person.id);
        await announceAccess(db, person.id);
      }
      return headers.getSetCookie();
    },

    forget(personId) {
      forgettings++;
      for (const [cookie, person] of [...known.entries()])
        if (personId === null || person.id === personId) known.delete(cookie);
    },
  };
  return sessions;
}
