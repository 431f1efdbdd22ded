import type { RatingSource } from "./evidence";
import type { Localized } from "./locale";

export type InstrumentItem = {
  id: string;
  /** The keyword that an answer is evidence of. */
  keyword: string;
  text: Localized;
  /** What each point of the scale looks like for this item, where the instrument is a rubric. */
  descriptors?: Localized[];
};

export type InstrumentSection = { id: string; title: Localized; items: InstrumentItem[] };

/** A form whose answers become evidence. A version never changes, so stored answers keep their meaning. */
export type Instrument = {
  id: string;
  version: number;
  source: RatingSource;
  title: Localized;
  introduction: Localized;
  /** `labels` names each point from `min` to `max`. */
  scale: { min: number; max: number; labels: Localized[] };
  sections: InstrumentSection[];
};
