import { answerProblem } from "@teachline/domain/form/check-answers";
import { type Answer, type Answers, MAX_TEXT_LENGTH } from "@teachline/domain/form/form";
import { storable } from "@teachline/domain/form/storable";
import type { Localized } from "@teachline/domain/locale";
import { cellFault, RowFault, shown } from "../faults";
import type { Cells } from "../table/column";
import type { Binding } from "./bind-items";
import { choiceReader } from "./choice-reader";
import type { Survey } from "./find-survey";
import { answerIn, type Profile } from "./profile-survey";
import { type AnswerReader, numberIn, type RatingBinding, ratingReaders } from "./rating-readers";
import { isTicked } from "./split-choices";
import type { SurveyKind, SurveySession } from "./survey-session";

/** Reads a row's answers. No item is required or hidden here: the tool has applied its own rules. */
export function answersReader(
  session: SurveySession,
  survey: Survey,
  profile: Profile,
  kind: SurveyKind,
  bindings: Binding[],
): { read(cells: Cells): Answers; notes: Localized[] } {
  const ratings = bindings.filter((one): one is RatingBinding => one.item.type === "rating");
  const { readers, notes } = ratingReaders(session, survey, profile, kind, ratings);

  const readerOf = (binding: Binding): ((cells: Cells) => Answer | undefined) => {
    const { item, column, options = new Map() } = binding;
    if (!column) {
      return (cells) => {
        const ticked = [...options].filter(([, one]) => isTicked(answerIn(survey, one, cells)));
        return ticked.length > 0 ? ticked.map(([id]) => id).sort() : undefined;
      };
    }
    const ofCell = (read: AnswerReader | undefined) => (cells: Cells) => {
      const text = answerIn(survey, column, cells);
      return text === "" ? undefined : read?.(text);
    };
    // In its number mode, 问卷星 writes -2 or -3 in any column.
    const isCode = (text: string): boolean => survey.tool.id === "wenjuanxing" && /^-[23]$/.test(text);
    switch (item.type) {
      case "rating":
        return ofCell(readers[ratings.indexOf(binding as RatingBinding)]);
      case "text":
        return ofCell((text) => {
          if (text.length <= MAX_TEXT_LENGTH) return isCode(text) ? undefined : storable(text);
          throw new RowFault(
            `The answer to "${shown(column.label)}" is longer than ${MAX_TEXT_LENGTH} characters.`,
            `“${shown(column.label)}”的回答超过 ${MAX_TEXT_LENGTH} 个字符。`,
          );
        });
      case "number":
        return ofCell((text) => {
          if (isCode(text)) return undefined;
          const problem = answerProblem(item, numberIn(text) ?? text);
          if (problem) throw cellFault(column.label, text, `cannot be read. ${problem.en}`, `无法读取。${problem.zh}`);
          return numberIn(text);
        });
      default: {
        const { read, unknown } = choiceReader(session, survey, profile, item, column);
        if (unknown > 0) {
          notes.push({
            en: `Answers to “${shown(column.label)}” that are none of its options were left out (${unknown} different).`,
            zh: `“${shown(column.label)}”中有 ${unknown} 种答案不属于任何选项，未导入。`,
          });
        }
        return ofCell(read);
      }
    }
  };
  const all = bindings.map((binding) => [binding.item.id, readerOf(binding)] as const);
  return {
    notes,
    read(cells) {
      const answers: Answers = {};
      for (const [id, read] of all) {
        const answer = read(cells);
        if (answer !== undefined) answers[id] = answer;
      }
      return answers;
    },
  };
}
