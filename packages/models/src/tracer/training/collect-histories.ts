import type { Day } from "@teachline/domain/calendar";
import type { Evidence } from "@teachline/domain/evidence";
import type { Random } from "@teachline/stats/random";
import { hasRatings, toSittings } from "../../scoring/sittings";
import { OBSERVED_SOURCES } from "../raters";
import type { Tracer } from "../tracer";
import { addComparisons, type Comparisons } from "./comparisons";
import { cutIntoPieces, type Piece } from "./pieces";

/** Each item is all the evidence about one teacher. It is read once, so it may be a stream. */
export type Teachers = Iterable<readonly Evidence[]> | AsyncIterable<readonly Evidence[]>;

export type Histories = {
  /** From everyone. */
  comparisons: Comparisons;
  /** The pieces of each teacher with an observed rating, or of a uniform sample of them. */
  sample: Piece[][];
  /** How many teachers were observed on a day after their first rating, which is what there is to predict. */
  followedUp: number;
};

/** More than this adds little to a few hundred parameters, and would not be reached in the steps that training takes. */
const MAX_TEACHERS = 3000;
const MAX_PIECES_A_TEACHER = 2;

/** `tracer` must have no severities, so that the ratings stay as they were given. */
export async function collectHistories(
  tracer: Tracer,
  teachers: Teachers,
  { until, random, onTeacher }: { until: Day; random: Random; onTeacher(count: number): void },
): Promise<Histories> {
  const histories: Histories = { comparisons: { raters: new Map(), cells: [] }, sample: [], followedUp: 0 };
  let [read, seen] = [0, 0];
  for await (const evidence of teachers) {
    onTeacher(++read);
    const sittings = toSittings(
      tracer,
      evidence.filter(({ day }) => day <= until),
    );
    const rated = sittings.filter(hasRatings);
    const lastObserved = rated.findLast(({ source }) => OBSERVED_SOURCES.includes(source));
    if (!lastObserved) continue;
    if (lastObserved.day !== rated[0]?.day) histories.followedUp++;
    addComparisons(tracer, histories.comparisons, rated);
    // Vitter's algorithm R.
    const place = ++seen <= MAX_TEACHERS ? seen - 1 : random.integer(seen);
    if (place < MAX_TEACHERS) {
      histories.sample[place] = random.shuffle(cutIntoPieces(tracer, sittings)).slice(0, MAX_PIECES_A_TEACHER);
    }
  }
  return histories;
}
