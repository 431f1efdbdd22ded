import type { ChoiceItem, Text } from "@teachline/domain/form/form";
import type { Instrument } from "@teachline/domain/instrument";
import { targetName } from "@teachline/domain/targets";

type Wording = [en: string, zh: string];
type Question = { id: string; ask: Wording; right: Wording; wrong: [Wording, Wording, Wording] };

const textOf = ([en, zh]: Wording): Text => ({ en, zh });

/** A pool of single choices on one keyword. Options are stored in alphabetical order, which says nothing of the key. */
export function writeQuiz(keyword: string, version: number, questions: Question[]): Instrument {
  const items = questions.map(({ id, ask, right, wrong }): ChoiceItem => {
    const ordered = [right, ...wrong].sort(([a], [b]) => (a < b ? -1 : 1));
    const options = ordered.map((wording, at) => ({ id: "abcd".charAt(at), text: textOf(wording) }));
    const correct = ["abcd".charAt(ordered.indexOf(right))];
    return { id, type: "single", text: textOf(ask), options, correct, tags: [{ keyword, weight: 1 }] };
  });
  const title = targetName(keyword);
  const sections = [{ id: "pool", title, items }];
  return { id: `${keyword}-quiz`, version, kind: "quiz", languages: ["en", "zh"], title, sections };
}
