import type { ChoiceItem, RatingItem, Tag } from "@teachline/domain/form/form";
import { targetName } from "@teachline/domain/targets";
import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { useFormat } from "@/i18n/use-format";
import { Field } from "@/ui/field";
import { KeywordPicker } from "../keyword-picker";
import { spliced } from "./edit-form";
import { focusIn } from "./editor-context";
import type { PartProps } from "./item-fields";
import { NumberInput } from "./number-input";
import { IconButton } from "./part-actions";

export function TagsEditor({ item, onChange }: PartProps<RatingItem | ChoiceItem>): ReactNode {
  const t = useTranslations("instruments.editor");
  const format = useFormat();
  const anchor = useId();
  const { tags = [] } = item;
  const setTags = (next: Tag[]): void => onChange({ ...item, tags: next.length > 0 ? next : undefined });

  function remove(keyword: string): void {
    setTags(tags.filter((tag) => tag.keyword !== keyword));
    focusIn(anchor, "[role=combobox]");
  }

  return (
    <div id={anchor} className="flex flex-col gap-2">
      <Field label={t("keywords")} hint={t("keywordsHint")}>
        <KeywordPicker
          exclude={tags.map(({ keyword }) => keyword)}
          onPick={(keyword) => setTags([...tags, { keyword, weight: 1 }])}
        />
      </Field>
      {tags.map(({ keyword, weight }, at) => {
        const name = format.text(targetName(keyword));
        return (
          <div key={keyword} className="flex items-center gap-2 rounded-lg bg-sunken py-1 pr-1 pl-3" data-testid="tag">
            <span className="wrap-anywhere grow font-medium">{name}</span>
            <span aria-hidden className="shrink-0 text-muted text-xs">
              {t("tagWeight")}
            </span>
            <NumberInput
              className="max-w-20 shrink-0"
              min={0}
              aria-label={t("weightOf", { name })}
              data-testid="tag-weight"
              value={weight}
              onChange={(next = weight) => setTags(spliced(tags, at, 1, { keyword, weight: next }))}
            />
            <IconButton icon={X} label={t("remove", { name })} action="remove-tag" onClick={() => remove(keyword)} />
          </div>
        );
      })}
    </div>
  );
}
