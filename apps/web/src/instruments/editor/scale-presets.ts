import type { Scale } from "@teachline/domain/form/form";
import { FEEDBACK_SCALE } from "@teachline/domain/form/form-limits";
import type { InstrumentKind } from "@teachline/domain/instrument";
import { SCALE_LABELS, type ScaleName, scaleFrom } from "@teachline/domain/instruments/scales";

export function presetsFor(kind: InstrumentKind): ScaleName[] {
  const points = FEEDBACK_SCALE.max - FEEDBACK_SCALE.min + 1;
  return (Object.keys(SCALE_LABELS) as ScaleName[]).filter(
    (name) => kind !== "feedback" || SCALE_LABELS[name].length === points,
  );
}

/** Labelled in those of the form's languages that the preset has. */
export function presetScale(name: ScaleName, kind: InstrumentKind, languages: string[]): Scale {
  const scale = scaleFrom(kind === "feedback" ? FEEDBACK_SCALE.min : 1, name);
  const labels = scale.labels.map((label) =>
    Object.fromEntries(
      languages.map((tag) => [tag, label[new Intl.Locale(tag).language]]).filter(([, wording]) => wording),
    ),
  );
  return { ...scale, labels };
}
