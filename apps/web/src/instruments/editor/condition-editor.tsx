import { conditionValues } from "@teachline/domain/form/check-form";
import type { Item } from "@teachline/domain/form/form";
import { numberOf, placedItems } from "@teachline/domain/form/form-problem";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Checkbox, Field, Select } from "@/ui/field";
import { useNames } from "../use-names";
import { useEditor } from "./editor-context";
import type { PartProps } from "./item-fields";

/** No item's id. */
const ALWAYS = "*";

/** Skip logic, read as a sentence. */
export function ConditionEditor({ item, onChange }: PartProps<Item>): ReactNode {
  const t = useTranslations("instruments.editor");
  const { form, language } = useEditor();
  const names = useNames(language);
  const { showIf } = item;
  const placed = placedItems(form);
  const earlier = placed
    .slice(
      0,
      placed.findIndex((each) => each.item.id === item.id),
    )
    .filter((each) => conditionValues(each.item).length > 0);
  const source = earlier.find((each) => each.item.id === showIf?.item)?.item;

  function toggle(of: Item, value: number | string): void {
    const anyOf = conditionValues(of).filter((each) => Boolean(showIf?.anyOf.includes(each)) !== (each === value));
    onChange({ ...item, showIf: { item: of.id, anyOf } });
  }

  return (
    <div className="flex flex-col gap-2">
      <Field label={t("show")} hint={earlier.length === 0 && t("showHint")}>
        <Select
          data-testid="show-if"
          value={showIf?.item ?? ALWAYS}
          onChange={({ target }) =>
            onChange({ ...item, showIf: target.value === ALWAYS ? undefined : { item: target.value, anyOf: [] } })
          }
        >
          <option value={ALWAYS}>{t("always")}</option>
          {showIf && !source && <option value={showIf.item}>{t("gone")}</option>}
          {earlier.map((each) => (
            <option key={each.item.id} value={each.item.id}>
              {t("onlyIf", { number: numberOf(each.place), item: names.wording(each.item.text) })}
            </option>
          ))}
        </Select>
      </Field>
      {source && (
        <fieldset className="flex min-w-0 flex-wrap gap-x-4">
          <legend className="text-muted">{t("anyOf")}</legend>
          {conditionValues(source).map((value) => (
            <Checkbox
              key={value}
              label={names.answer(source, value)}
              data-testid="show-if-answer"
              checked={Boolean(showIf?.anyOf.includes(value))}
              onChange={() => toggle(source, value)}
            />
          ))}
        </fieldset>
      )}
    </div>
  );
}
