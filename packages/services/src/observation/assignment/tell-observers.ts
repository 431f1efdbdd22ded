import type { Database } from "@teachline/db/connect";
import { type Day, earlier } from "@teachline/domain/calendar";
import type { Localized } from "@teachline/domain/locale";
import { remind } from "../../reminder/remind";

export type Due = { observerId: number; dueOn: Day };

export const OBSERVER_PAGE = "/observations?view=today";

export function tellOfAssignments(tx: Database, added: Due[]): Promise<number> {
  return tellEach(tx, added, false, (count, dueOn) => ({
    en:
      count === 1
        ? `You have a new lesson to observe, by ${dueOn}.`
        : `You have ${count} new lessons to observe, the first by ${dueOn}.`,
    zh: `您有 ${count} 项新的听课任务，最早的截止日期为 ${dueOn}。`,
  }));
}

export function tellOfOverdue(tx: Database, overdue: Due[]): Promise<number> {
  return tellEach(tx, overdue, true, (count, dueOn) => ({
    en:
      count === 1
        ? `One of your lesson observations is overdue. It was due on ${dueOn}.`
        : `${count} of your lesson observations are overdue. The oldest was due on ${dueOn}.`,
    zh: `您有 ${count} 项听课任务已逾期，最早的截止日期为 ${dueOn}。`,
  }));
}

/** One reminder for each observer, however many lessons they have. Returns how many were told. */
async function tellEach(
  tx: Database,
  assignments: Due[],
  mail: boolean,
  word: (count: number, firstDueOn: Day) => Localized,
): Promise<number> {
  const byObserver = new Map<number, { count: number; dueOn: Day }>();
  for (const { observerId, dueOn } of assignments) {
    const told = byObserver.get(observerId) ?? { count: 0, dueOn };
    byObserver.set(observerId, { count: told.count + 1, dueOn: earlier(told.dueOn, dueOn) });
  }
  await remind(
    tx,
    [...byObserver].map(([personId, { count, dueOn }]) => ({
      personId,
      text: word(count, dueOn),
      path: OBSERVER_PAGE,
      mail,
    })),
  );
  return byObserver.size;
}
