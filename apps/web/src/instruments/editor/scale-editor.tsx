import { itemsOf, type RatingItem, type Text } from "@teachline/domain/form/form";
import { FEEDBACK_SCALE, FORM_LIMITS } from "@teachline/domain/form/form-limits";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { oneOf } from "@/browser/use-url-filters";
import { Checkbox, Field, Select } from "@/ui/field";
import { isOnScale, relabel, spliced, withScale } from "./edit-form";
import { useEditor } from "./editor-context";
import type { PartProps } from "./item-fields";
import { presetScale, presetsFor } from "./scale-presets";
import { WordingField } from "./wording-field";

const POINT_COUNTS = Array.from({ length: FORM_LIMITS.scalePoints - 1 }, (_, at) => at + 2);

export function ScaleEditor({ item, onChange }: PartProps<RatingItem>): ReactNode {
  const t = useTranslations("instruments");
  const { form, kind, edit } = useEditor();
  const [together, setTogether] = useState(true);
  const { scale, descriptors } = item;
  const { min, labels } = scale;
  const presets = presetsFor(kind);
  const preset = presets.find((name) => isOnScale(item, { ...presetScale(name, kind, form.languages), min }));
  const others = itemsOf(form).filter((other) => other.id !== item.id && isOnScale(other, scale)).length;
  const fixed = kind === "feedback" && min === FEEDBACK_SCALE.min && scale.max === FEEDBACK_SCALE.max;

  function setLabels(next: Text[]): void {
    if (together) edit(relabel(form, scale, next));
    else onChange(withScale(item, { min, labels: next }));
  }

  function choosePreset(value: string): void {
    const name = oneOf(value, presets);
    if (name) onChange(withScale(item, presetScale(name, kind, form.languages)));
  }

  function setPoints(length: number): void {
    onChange(withScale(item, { min, labels: Array.from({ length }, (_, at) => labels[at] ?? {}) }));
  }

  return (
    <div className="flex flex-col gap-2">
      <div className="flex flex-wrap gap-3">
        <Field label={t("editor.scale")} className="grow basis-24">
          <Select data-testid="scale-preset" value={preset ?? ""} onChange={({ target }) => choosePreset(target.value)}>
            {!preset && <option value="">{t("presets.own")}</option>}
            {presets.map((name) => (
              <option key={name} value={name}>
                {t(`presets.${name}`)}
              </option>
            ))}
          </Select>
        </Field>
        {!fixed && (
          <>
            <Field label={t("editor.points")} className="w-20">
              <Select
                data-testid="scale-points"
                value={labels.length}
                onChange={({ target }) => setPoints(Number(target.value))}
              >
                {POINT_COUNTS.map((count) => (
                  <option key={count}>{count}</option>
                ))}
              </Select>
            </Field>
            <Field label={t("editor.from")} className="w-20">
              <Select
                data-testid="scale-min"
                value={min}
                onChange={({ target }) => onChange(withScale(item, { min: Number(target.value), labels }))}
              >
                {[...new Set([0, 1, min])].map((start) => (
                  <option key={start}>{start}</option>
                ))}
              </Select>
            </Field>
          </>
        )}
      </div>
      {descriptors && <p className="text-muted text-xs">{t("editor.descriptorsHint")}</p>}
      {labels.map((label, at) => {
        const point = min + at;
        return (
          <div key={point} className="flex gap-2">
            <span className="w-5 shrink-0 pt-2.5 text-center text-muted tabular-nums">{point}</span>
            <div className="flex min-w-0 grow flex-wrap gap-2 *:nth-2:grow-[4]">
              <WordingField
                unlabelled
                label={t("editor.labelOf", { point })}
                testId="scale-label"
                text={label}
                onChange={(text) => setLabels(spliced(labels, at, 1, text))}
              />
              {descriptors && (
                <WordingField
                  unlabelled
                  label={t("editor.descriptorOf", { point })}
                  testId="descriptor"
                  text={descriptors[at]}
                  onChange={(text) => onChange({ ...item, descriptors: spliced(descriptors, at, 1, text) })}
                />
              )}
            </div>
          </div>
        );
      })}
      {others > 0 && (
        <Checkbox
          className="text-muted text-xs"
          label={t("editor.together", { count: others })}
          data-testid="together"
          checked={together}
          onChange={() => setTogether(!together)}
        />
      )}
    </div>
  );
}
