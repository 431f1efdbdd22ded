import { settings } from "@teachline/db/schema/institution";
import { withCleanup } from "@teachline/server/cleanup";
import { sql } from "drizzle-orm";
import { send } from "../harness/client";
import { openMeter } from "./calls/meter";
import { FRAME, listPages } from "./calls/pages";
import { type Known, loadRoleTables, PATHS, type Row, typeOf, type Visitor } from "./calls/role-tables";
import { serveHere } from "./calls/serve-here";
import { BULK, ENLARGED, findLargest, LAST, PREPARATIONS, REPEATABLE, UNTIMED_PROCEDURES } from "./calls/whole-college";
import { TODAY } from "./clock";
import { openCopy } from "./colleges";
import { attempt, type Results, repeat } from "./measure";

/** One count in an index, behind the check of the session. */
const TRIVIAL = "reminder.unread";
const FLOOR_SAMPLES = 201;

type Call = () => Promise<unknown>;

/** Times the queries, then the pages, and last each mutation once, as it changes the college. */
export function timeCalls(kept: string, isWanted: (name: string) => boolean, results: Results): Promise<void> {
  const pages = listPages().filter(({ route }) => isWanted(`page ${route}`));
  const paths = PATHS.filter((path) => isWanted(`procedure ${path}`) && !UNTIMED_PROCEDURES[path]);
  const needed = new Set([...FRAME, ...paths, ...pages.flatMap(({ queries = [] }) => queries)]);
  if (pages.length + paths.length === 0) return Promise.resolve();

  return withCleanup(async (defer) => {
    const installation = await openCopy(defer, kept);
    const { context } = installation;
    const { inference, addresses } = await serveHere(defer, installation);
    const { tables, staffIds, visitor, collegeTools } = await loadRoleTables();
    // Catching up could mean scoring everyone again, and nothing here needs it.
    const tools = collegeTools({ context, clock: { today: TODAY }, inference });
    const college = { ...tools, text: inference, catchUp: async () => {} };
    // So that the teacher may take a quiz again.
    await context.db.execute(
      sql`update quiz_attempts set started_at = started_at - interval '60 days' where teacher_id = ${await college.id("007")}`,
    );
    const largest = await findLargest(context.db);
    const [firstSettings] = await context.db.select().from(settings);
    const visitors: Record<string, Visitor> = { stranger: visitor(addresses.listeningUrl) };
    async function signIn(role: string): Promise<void> {
      const cookie = await installation.signIn(await college.id(staffIds[role] as string));
      visitors[role] = visitor(addresses.listeningUrl, cookie);
    }
    for (const role of Object.keys(staffIds)) await signIn(role);
    const small: Known = { college, visitors, teacherId: largest.teacherId, unitId: await college.unit("Engineering") };

    const rows = new Map<string, Row & { known: Known }>();
    for (const { name, procedures, prepare } of tables) {
      if (!Object.keys(procedures).some((path) => needed.has(path))) continue;
      await attempt(results, `Preparing ${name}`, async () => {
        const prepared = await (PREPARATIONS[name] ?? prepare)?.(small);
        const known = { ...small, ...prepared, unitId: largest.unitId };
        for (const [path, row] of Object.entries(procedures)) rows.set(path, { ...row, known });
        return undefined;
      });
    }

    const roleOf = (path: string, allowed = rows.get(path)?.allowed ?? []): string | undefined =>
      ENLARGED[path]?.role ?? allowed.find((role) => role === "administrator") ?? allowed[0];
    async function callOf(path: string): Promise<Call> {
      const [row, role, type] = [rows.get(path), roleOf(path), typeOf(path)];
      if (!row || !role || !type) throw new Error(`No role table makes a call of ${path}, and no reason is listed.`);
      // An earlier call may have ended their sessions.
      await visitors[role]?.query(TRIVIAL).catch(() => signIn(role));
      const input = ENLARGED[path]?.input?.(largest) ?? (await row.input?.(row.known, role));
      return () =>
        (visitors[role] as Visitor)[type](path, input).catch((error) => {
          if (!row.refusal || error.code !== row.refusal) throw error;
        });
    }

    await context.db.execute(sql`delete from scoring_queue`);
    const meter = openMeter(defer, context.db);
    const trivial = await callOf(TRIVIAL);
    const { ms: floorMs } = await repeat(() => meter(trivial), FLOOR_SAMPLES);
    const timeProcedure = (path: string): Promise<void> =>
      attempt(results, path, async () => {
        const call = await callOf(path);
        const bulk = BULK.includes(path);
        // Which campaigns the server still has in memory depends on the college's size, so it reads them all afresh.
        if (bulk) await context.db.execute(sql`insert into feedback_changes select id from campaigns`);
        const repeats = (typeOf(path) === "query" && !bulk) || REPEATABLE.includes(path);
        const sample = await (repeats ? repeat(() => meter(call)) : meter(call));
        const name = rows.get(path)?.refusal ? `${path} (refused)` : path;
        return { kind: "procedure", name, floorMs, bulk, ...sample };
      });

    const inOrder = [...new Set([...rows.keys(), ...paths])]
      .filter((path) => paths.includes(path))
      .sort((a, b) => LAST.indexOf(a) - LAST.indexOf(b));
    for (const path of inOrder) if (typeOf(path) === "query") await timeProcedure(path);
    for (const { route, queries } of pages) {
      await attempt(results, route, async () => {
        if (!queries) throw new Error("Its queries are not listed.");
        const calls = await Promise.all([...FRAME, ...queries].map(callOf));
        const url = addresses.listeningUrl + route.replaceAll(/\[\w+\]/g, "1");
        const cookie = (visitors.administrator as Visitor).cookie();
        const open: Call = async () => [await send(url, cookie), await Promise.all(calls.map((call) => call()))];
        return { kind: "page", name: route, floorMs, ...(await repeat(() => meter(open))) };
      });
    }
    for (const path of inOrder.filter((one) => typeOf(one) !== "query")) {
      await timeProcedure(path);
      // It may have switched a feature off, or queued work for which others would wait.
      await context.db.execute(sql`delete from scoring_queue; delete from log_recounts`);
      if (firstSettings) await context.db.update(settings).set(firstSettings);
    }
  });
}
