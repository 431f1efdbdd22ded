import type { Database } from "@teachline/db/connect";
import { select } from "@teachline/db/query";
import { readFileName, readLabels } from "@teachline/formats/interviews/read-labels";
import { identitiesOf } from "@teachline/formats/surveys/read-responses";
import { isTime } from "@teachline/formats/surveys/survey-times";
import { sql } from "drizzle-orm";
import { canObserve } from "../../access/observations";
import { loadMatcher, type Matcher } from "../../people/identities";

/** People by their staff ids, and the date as it is written. */
export type Described = { teacher?: string; interviewer?: string; date?: string };

type Known = { id: number; staffId: string; isObserver: boolean };

/** Finds who and when in the labelled lines of a document, else in its file's name. What is in doubt is left open. */
export async function loadDescriber(
  db: Database,
): Promise<{ match: Matcher; describe(fileName: string, text: string): Described }> {
  const match = await loadMatcher(db);
  const roster = await select<Known>(
    db,
    sql`select id, staff_id as "staffId", ${canObserve(sql`people.id`)} as "isObserver" from people`,
  );
  const byId = new Map<number | null, Known>(roster.map((person) => [person.id, person]));
  const peopleIn = (phrases: string[]): Known[] => [
    ...new Set(phrases.flatMap((one) => byId.get(match(identitiesOf(one))) ?? [])),
  ];
  const sole = (people: Known[]): Known | undefined => (people.length === 1 ? people[0] : undefined);
  // A transcript's lines have these labels too, so a value must be a person, and not merely mention one.
  const labelled = (values: string[]): Known | undefined =>
    sole(
      peopleIn(
        values.flatMap((value) => [
          value,
          ...value.split(/[(（,，]/, 2).map((part) => part.replace(/[)）]$/, "").trim()),
        ]),
      ),
    );

  return {
    match,
    describe(fileName, text) {
      const [labels, named] = [readLabels(text), readFileName(fileName)];
      let [teacher, interviewer] = [labelled(labels.teacher), labelled(labels.interviewer)];
      const others = peopleIn(named.phrases).filter((person) => person !== teacher && person !== interviewer);
      teacher ??= sole(others.filter(({ isObserver }) => interviewer || !isObserver));
      interviewer ??= teacher && sole(others.filter((person) => person.isObserver && person !== teacher));
      const date = [...labels.date, named.date ?? ""].find(isTime);
      return { teacher: teacher?.staffId, interviewer: interviewer?.staffId, date };
    },
  };
}
