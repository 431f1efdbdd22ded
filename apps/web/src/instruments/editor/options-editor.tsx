import type { ChoiceItem, Option } from "@teachline/domain/form/form";
import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useId } from "react";
import { Button } from "@/ui/button";
import { Checkbox } from "@/ui/field";
import { moved, spliced } from "./edit-form";
import { focusIn, useEditor } from "./editor-context";
import type { PartProps } from "./item-fields";
import { newOption } from "./new-parts";
import { PartActions } from "./part-actions";
import { WordingField } from "./wording-field";

export function OptionsEditor({ item, onChange }: PartProps<ChoiceItem>): ReactNode {
  const t = useTranslations("instruments.editor");
  const { kind } = useEditor();
  const anchor = useId();
  const { options, correct = [] } = item;
  const keyed = kind === "quiz";

  function change(next: Option[], key = correct): void {
    const right = next.map(({ id }) => id).filter((id) => key.includes(id));
    onChange({ ...item, options: next, correct: right.length > 0 ? right : undefined });
  }

  function mark(id: string): void {
    if (correct.includes(id))
      change(
        options,
        correct.filter((each) => each !== id),
      );
    else change(options, item.type === "single" ? [id] : [...correct, id]);
  }

  function add(): void {
    const option = newOption();
    change([...options, option]);
    focusIn(anchor + option.id, "textarea");
  }

  return (
    <fieldset id={anchor} className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 font-medium">{t("options")}</legend>
      {options.map((option, at) => {
        const name = t("option", { number: at + 1 });
        return (
          <div
            key={option.id}
            id={anchor + option.id}
            className="flex flex-wrap items-start gap-x-2"
            data-testid="option"
          >
            <WordingField
              unlabelled
              label={name}
              testId="option-text"
              text={option.text}
              onChange={(text) => change(spliced(options, at, 1, { ...option, text }))}
            />
            {keyed && (
              <Checkbox
                className="mt-1"
                label={t("right")}
                aria-label={t("rightOf", { name })}
                data-testid="correct"
                checked={correct.includes(option.id)}
                onChange={() => mark(option.id)}
              />
            )}
            <PartActions
              name={name}
              first={at === 0}
              last={at === options.length - 1}
              move={(step) => change(moved(options, at, step))}
              remove={() => {
                change(spliced(options, at, 1));
                focusIn(anchor, "[data-action=add]");
              }}
            />
          </div>
        );
      })}
      <div className="flex flex-wrap gap-2">
        <Button variant="ghost" size="small" data-testid="add-option" data-action="add" onClick={add}>
          <Plus />
          {t("addOption")}
        </Button>
        {!keyed && item.correct && (
          <Button size="small" onClick={() => change(options, [])}>
            {t("removeKey")}
          </Button>
        )}
      </div>
    </fieldset>
  );
}
