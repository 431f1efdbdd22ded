import type { DisputeMark } from "@teachline/domain/dispute";
import { answerTo } from "@teachline/domain/form/check-answers";
import { type Answers, itemsOf, type Text } from "@teachline/domain/form/form";
import { upright } from "@teachline/domain/form/score-answers";
import type { Instrument, InstrumentRef } from "@teachline/domain/instrument";
import { targetName } from "@teachline/domain/targets";
import type { Context } from "../../context";
import { loadInstrument } from "../../instrument/load-instrument";

/** Something that is scored on one scale. */
export type Criterion = { item: string; label: Text; min: number; max: number };

/** Marks compare when they have the same `criterion` object. */
export type Mark = { criterion: Criterion; score: number };

export type ImportedRating = [target: string, score: number, min: number, max: number];

type SheetReader = (answers: Answers, disputes: DisputeMark[]) => Mark[];
type MarkReader = { imported(rating: ImportedRating): Mark; sheetsOf(ref: InstrumentRef): Promise<SheetReader> };

export function markReader(context: Context): MarkReader {
  const criteria = new Map<string, Criterion>();
  const sheetReaders = new Map<string, SheetReader>();

  function ofKeyword(keyword: string, min: number, max: number): Criterion {
    const item = `${keyword} ${min} ${max}`;
    if (!criteria.has(item)) criteria.set(item, { item, label: targetName(keyword), min, max });
    return criteria.get(item) as Criterion;
  }

  /** An item that alone stands for a keyword is that keyword, so it compares with imported rows and other versions. */
  function sheetReader(instrument: Instrument): SheetReader {
    const items = itemsOf(instrument).filter((item) => item.type === "rating");
    const tagged = items.flatMap(({ tags = [] }) => tags.map(({ keyword }) => keyword));
    const rated = new Map(
      items.map((item) => {
        const { min, max } = item.scale;
        const keyword = item.tags?.length === 1 ? item.tags[0]?.keyword : undefined;
        const alone = keyword !== undefined && tagged.indexOf(keyword) === tagged.lastIndexOf(keyword);
        const own = { item: `${instrument.id}/${instrument.version}/${item.id}`, label: item.text, min, max };
        return [item, alone ? ofKeyword(keyword, min, max) : own];
      }),
    );
    return (answers, disputes) => {
      const voided = disputes.filter(({ status }) => status === "upheld").map(({ target }) => target);
      const marks: Mark[] = [];
      for (const [item, criterion] of rated) {
        const answer = answerTo(answers, item.id);
        if (typeof answer !== "number" || item.tags?.some(({ keyword }) => voided.includes(keyword))) continue;
        marks.push({ criterion, score: upright(item, answer) });
      }
      return marks;
    };
  }

  return {
    imported: ([target, score, min, max]) => ({ criterion: ofKeyword(target, min, max), score }),
    async sheetsOf(ref) {
      const key = `${ref.version} ${ref.id}`;
      if (!sheetReaders.has(key)) sheetReaders.set(key, sheetReader(await loadInstrument(context, ref)));
      return sheetReaders.get(key) as SheetReader;
    },
  };
}
