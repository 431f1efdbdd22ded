import { type Section, STAGES } from "@teachline/domain/form/form";
import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { oneOf } from "@/browser/use-url-filters";
import { Button } from "@/ui/button";
import { CARD_SURFACE } from "@/ui/card";
import { Field, Select } from "@/ui/field";
import { useToast } from "@/ui/toast";
import { moved, type Step, spliced, withSection } from "./edit-form";
import { FORM_ANCHOR, focusIn, itemAnchor, sectionAnchor, useEditor } from "./editor-context";
import { ItemEditor } from "./item-editor";
import { copySection, type ItemShape, newItem, nextScale, shapesFor } from "./new-parts";
import { PartActions } from "./part-actions";
import { WordingField } from "./wording-field";

export function SectionEditor({ section, at }: { section: Section; at: number }): ReactNode {
  const t = useTranslations("instruments");
  const stageName = useTranslations("common.stages");
  const toast = useToast();
  const { form, kind, edit, select } = useEditor();
  const { sections } = form;
  const name = t("editor.section", { number: at + 1 });
  const change = (changes: Partial<Section>): void => edit(withSection(form, at, () => changes));

  function add(shape: ItemShape): void {
    const before = sections.slice(0, at + 1).flatMap(({ items }) => items);
    const item = newItem(shape, nextScale(before, kind, form.languages));
    change({ items: [...section.items, item] });
    select(item.id);
    focusIn(itemAnchor(item.id), "textarea");
  }

  function move(step: Step): void {
    edit({ ...form, sections: moved(sections, at, step) });
    focusIn(sectionAnchor(section.id), `[data-action=${step < 0 ? "up" : "down"}]`);
  }

  function duplicate(): void {
    const copy = copySection(section);
    edit({ ...form, sections: spliced(sections, at + 1, 0, copy) });
    focusIn(sectionAnchor(copy.id), "textarea");
  }

  function remove(): void {
    const neighbour = sections[at + 1] ?? sections[at - 1];
    edit({ ...form, sections: spliced(sections, at, 1) });
    toast(t("editor.removed", { name }), "neutral");
    focusIn(neighbour ? sectionAnchor(neighbour.id) : FORM_ANCHOR, "[data-action=up]", "textarea");
  }

  return (
    <div id={sectionAnchor(section.id)} className={`${CARD_SURFACE} flex flex-col gap-3`} data-testid="section">
      <div className="-my-1.5 -mr-2 flex items-center">
        <h2 className="font-semibold text-base">{name}</h2>
        <PartActions
          name={name}
          first={at === 0}
          last={at === sections.length - 1}
          move={move}
          duplicate={duplicate}
          remove={remove}
        />
      </div>
      <div className="flex flex-wrap gap-3 *:first:basis-48">
        <WordingField
          label={t("editor.sectionTitle")}
          testId="section-title"
          text={section.title}
          onChange={(title) => change({ title })}
        />
        {(kind === "feedback" || section.stage) && (
          <Field label={t("editor.stage")} className="w-40">
            <Select
              data-testid="stage"
              value={section.stage ?? ""}
              onChange={(event) => change({ stage: oneOf(event.target.value, STAGES) })}
            >
              <option value="">{t("editor.noStage")}</option>
              {STAGES.map((stage) => (
                <option key={stage} value={stage}>
                  {stageName(stage)}
                </option>
              ))}
            </Select>
          </Field>
        )}
      </div>
      <ol className="flex flex-col gap-2 empty:hidden">
        {section.items.map((item, index) => (
          <ItemEditor key={item.id} item={item} place={{ section: at, item: index }} />
        ))}
      </ol>
      <fieldset aria-label={t("editor.addTo", { name })} className="flex min-w-0 flex-wrap gap-1">
        {shapesFor(kind).map((shape) => (
          <Button key={shape} variant="ghost" size="small" data-testid={`add-${shape}`} onClick={() => add(shape)}>
            <Plus />
            {t(`types.${shape}`)}
          </Button>
        ))}
      </fieldset>
    </div>
  );
}
