import { hasSkipLogic } from "@teachline/domain/form/check-kind";
import { type Item, itemsOf, type NumberItem } from "@teachline/domain/form/form";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Checkbox, Field, Select } from "@/ui/field";
import { ConditionEditor } from "./condition-editor";
import { withItem } from "./edit-form";
import { useEditor } from "./editor-context";
import { type ItemShape, nextScale, reshape, shapeOf, shapesFor } from "./new-parts";
import { NumberInput } from "./number-input";
import { OptionsEditor } from "./options-editor";
import { ScaleEditor } from "./scale-editor";
import { TagsEditor } from "./tags-editor";
import { WordingField } from "./wording-field";

export type PartProps<Edited extends Item> = { item: Edited; onChange: (item: Item) => void };

function NumberLimits({ item, onChange }: PartProps<NumberItem>): ReactNode {
  const t = useTranslations("instruments.editor");
  return (
    <div className="flex flex-wrap items-end gap-3">
      <Field label={t("lowest")} className="w-28">
        <NumberInput data-testid="min" value={item.min} onChange={(min) => onChange({ ...item, min })} />
      </Field>
      <Field label={t("highest")} className="w-28">
        <NumberInput data-testid="max" value={item.max} onChange={(max) => onChange({ ...item, max })} />
      </Field>
      <Checkbox
        className="mb-1"
        label={t("whole")}
        checked={Boolean(item.whole)}
        onChange={({ target }) => onChange({ ...item, whole: target.checked || undefined })}
      />
    </div>
  );
}

/** A setting that the kind has no use for still shows if a file brought it, so that it can be taken off. */
export function ItemFields({ item }: { item: Item }): ReactNode {
  const t = useTranslations("instruments");
  const { form, kind, edit } = useEditor();
  const onChange = (next: Item): void => edit(withItem(form, next));
  const choice = "options" in item ? item : undefined;
  const rating = item.type === "rating" ? item : undefined;
  const tagged = rating ?? (kind === "quiz" || choice?.tags?.length ? choice : undefined);
  const flag = (name: "required" | "reverse" | "notApplicable" | "group", checked: boolean | undefined): ReactNode => (
    <Checkbox
      label={t(`editor.${name}`)}
      data-testid={name}
      checked={Boolean(checked)}
      onChange={() => onChange({ ...item, [name]: !checked || undefined })}
    />
  );

  return (
    <>
      <WordingField
        label={t("editor.question")}
        testId="item-text"
        text={item.text}
        onChange={(text) => onChange({ ...item, text })}
      />
      <div className="flex flex-wrap gap-3 *:first:basis-48">
        <WordingField
          optional
          label={t(kind === "interview" ? "editor.probes" : "editor.hint")}
          testId="item-hint"
          text={item.hint}
          onChange={(hint) => onChange({ ...item, hint })}
        />
        <Field label={t("editor.type")} className="w-44">
          <Select
            data-testid="item-type"
            value={shapeOf(item)}
            onChange={({ target }) =>
              onChange(reshape(item, target.value as ItemShape, nextScale(itemsOf(form), kind, form.languages)))
            }
          >
            {[...new Set([...shapesFor(kind), shapeOf(item)])].map((shape) => (
              <option key={shape} value={shape}>
                {t(`types.${shape}`)}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      {rating && <ScaleEditor item={rating} onChange={onChange} />}
      {choice && <OptionsEditor item={choice} onChange={onChange} />}
      {item.type === "number" && <NumberLimits item={item} onChange={onChange} />}
      <div>
        {flag("required", item.required)}
        {rating && flag("notApplicable", rating.notApplicable)}
        {rating && flag("reverse", rating.reverse)}
        {((kind === "feedback" && item.type === "single") || choice?.group) && flag("group", choice?.group)}
      </div>
      {rating && (kind === "feedback" || rating.weight !== undefined) && (
        <Field label={t("editor.weight")} hint={t("editor.weightHint")}>
          <NumberInput
            className="max-w-24"
            min={0}
            placeholder="1"
            data-testid="weight"
            value={rating.weight}
            onChange={(weight) => onChange({ ...rating, weight })}
          />
        </Field>
      )}
      {tagged && <TagsEditor item={tagged} onChange={onChange} />}
      {(hasSkipLogic(kind) || item.showIf) && <ConditionEditor item={item} onChange={onChange} />}
    </>
  );
}
