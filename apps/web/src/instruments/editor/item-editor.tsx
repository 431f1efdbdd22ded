import type { Item } from "@teachline/domain/form/form";
import { numberOf, type Place } from "@teachline/domain/form/form-problem";
import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import type { KeyboardEvent, ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { useToast } from "@/ui/toast";
import { ItemSummary } from "../item-summary";
import { moveItem, type Step, spliced, withSection } from "./edit-form";
import { focusIn, itemAnchor, sectionAnchor, useEditor } from "./editor-context";
import { ItemFields } from "./item-fields";
import { copyItem } from "./new-parts";
import { PartActions } from "./part-actions";

const HEADING = "[aria-expanded]";

/** One line while closed. Alt with an arrow key moves it, open or not. */
export function ItemEditor({ item, place }: { item: Item; place: Required<Place> }): ReactNode {
  const t = useTranslations("instruments");
  const format = useFormat();
  const toast = useToast();
  const { form, edit, language, problems, missing, selected, select } = useEditor();
  const open = selected === item.id;
  const number = numberOf(place);
  const name = t("editor.item", { number });
  const isHere = (found: { place: Place }): boolean =>
    found.place.section === place.section && found.place.item === place.item;
  const faults = [...new Set(problems.filter(isHere).map(({ text }) => format.text(text)))];
  const untranslated = missing.filter(isHere).length;
  const { id: sectionId = "", items = [] } = form.sections[place.section] ?? {};
  const setItems = (next: Item[]): void => edit(withSection(form, place.section, () => ({ items: next })));

  function move(step: Step, selector = `[data-action=${step < 0 ? "up" : "down"}]`): void {
    edit(moveItem(form, place, step));
    focusIn(itemAnchor(item.id), selector);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!event.altKey || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
    event.preventDefault();
    move(event.key === "ArrowUp" ? -1 : 1, HEADING);
  }

  function duplicate(): void {
    const copy = copyItem(item);
    setItems(spliced(items, place.item + 1, 0, copy));
    select(copy.id);
    focusIn(itemAnchor(copy.id), "textarea");
  }

  function remove(): void {
    const neighbour = items[place.item + 1] ?? items[place.item - 1];
    setItems(spliced(items, place.item, 1));
    toast(t("editor.removed", { name }), "neutral");
    focusIn(neighbour ? itemAnchor(neighbour.id) : sectionAnchor(sectionId), HEADING, "fieldset button");
  }

  function toggle(): void {
    select(open ? null : item.id);
    // Closing the item above would carry this one out of view.
    if (!open && selected) focusIn(itemAnchor(item.id), HEADING);
  }

  return (
    <li id={itemAnchor(item.id)} data-testid="item" className={clsx("rounded-lg border", open && "border-accent")}>
      <button
        type="button"
        aria-expanded={open}
        aria-keyshortcuts="Alt+ArrowUp Alt+ArrowDown"
        data-testid="item-heading"
        className="flex w-full items-start justify-between gap-2 rounded-lg p-3 hover:bg-sunken"
        onClick={toggle}
        onKeyDown={onKeyDown}
      >
        <ItemSummary form={form} item={item} number={number} language={language}>
          {faults.length > 0 && <Badge tone="negative">{t("checks.count", { count: faults.length })}</Badge>}
          {untranslated > 0 && <Badge tone="warning">{t("languages.missing", { count: untranslated })}</Badge>}
        </ItemSummary>
        <ChevronDown className={clsx("mt-0.5 size-4 shrink-0 text-muted", open && "rotate-180")} />
      </button>
      {open && (
        <div className="flex flex-col gap-4 border-t p-3">
          <div className="-mt-2 -mr-1 -mb-5 flex">
            <PartActions
              name={name}
              first={place.section === 0 && place.item === 0}
              last={place.section === form.sections.length - 1 && place.item === items.length - 1}
              move={move}
              duplicate={duplicate}
              remove={remove}
            />
          </div>
          <ItemFields item={item} />
          <ul
            className="rounded-lg bg-negative-soft px-3 py-2 text-negative text-xs empty:hidden"
            data-testid="item-problems"
          >
            {faults.map((fault) => (
              <li key={fault}>{fault}</li>
            ))}
          </ul>
        </div>
      )}
    </li>
  );
}
