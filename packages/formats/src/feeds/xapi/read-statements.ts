import { type FeedEvent, refuseRepeatedIds } from "../feed-event";
import { badRequest, limitedList } from "../feed-refusal";
import { demand, isObject } from "../shape";
import { readTimestamp, timeKey } from "../timestamp";
import { statement as statementShape, uuid } from "./check-statement";
import { creditStatement } from "./credit-statement";
import { identifyStatement } from "./identify-statement";
import { type Statement, type StatementRef, VOIDED } from "./statement";

const NO_ATTACHMENTS = new Set<string>();

/** One statement or a list, all of which must be valid. `attached` has the hashes of the files sent with them. */
export function readStatements(body: unknown, attached = NO_ATTACHMENTS): FeedEvent[] {
  const statements = limitedList(body).map((item, index) => {
    const subject = () => ({ en: `Statement ${index + 1}`, zh: `第 ${index + 1} 条语句` });
    const statement = demand<Statement>(statementShape, item, subject);
    if (statement.attachments?.some(({ fileUrl, sha2 }) => !fileUrl && !attached.has(sha2.toLowerCase()))) {
      throw badRequest(
        `${subject().en} has an attachment with no fileUrl and no part in the request.`,
        `${subject().zh}的附件既没有 fileUrl，也没有随请求发送。`,
      );
    }
    return statement;
  });
  refuseRepeatedIds(statements.map(({ id }) => id?.toLowerCase()));
  return statements.map(toEvent);
}

/** The one statement of a PUT, under the id in its address. */
export function readPutStatement(body: unknown, statementId: string | null, attached?: Set<string>): FeedEvent[] {
  const id = demand<string>(uuid, statementId, () => ({ en: "The parameter statementId", zh: "参数 statementId " }));
  if (!isObject(body)) throw badRequest("PUT takes one statement. POST a list.", "PUT 只接受一条语句，多条请用 POST。");
  const events = readStatements({ id, ...body }, attached);
  if (events[0]?.id === id.toLowerCase()) return events;
  throw badRequest("The statement's id differs from statementId.", "语句的 id 与 statementId 不一致。");
}

function toEvent(statement: Statement): FeedEvent {
  const { timestamp, verb, object } = statement;
  const time = timestamp === undefined ? undefined : readTimestamp(timestamp);
  const { id, fingerprint } = identifyStatement(statement, timeKey(timestamp, time));
  const { doer, act } = creditStatement(statement);
  const voids = verb.id === VOIDED ? (object as StatementRef).id.toLowerCase() : undefined;
  return { id, fingerprint, time: time ?? "on-arrival", doer, act, voids };
}
