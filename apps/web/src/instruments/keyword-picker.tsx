import type { Keyword } from "@teachline/domain/keyword";
import { KEYWORDS } from "@teachline/domain/keywords";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useId, useState } from "react";
import { useFormat } from "@/i18n/use-format";
import { dimensionColor } from "@/levels/dimension-color";
import { Input } from "@/ui/field";
import { Swatch } from "@/ui/swatch";
import { findKeywords } from "./find-keywords";

type KeywordPickerProps = Omit<ComponentProps<"input">, "value" | "onChange"> & {
  onPick: (keywordId: string) => void;
  /** Ids to leave out, such as those already picked. */
  exclude?: string[];
};

/** Finds a keyword by its name, synonyms or tools in either language, then empties itself. Goes inside a Field. */
export function KeywordPicker({ onPick, exclude = [], ...rest }: KeywordPickerProps): ReactNode {
  const t = useTranslations("instruments.picker");
  const format = useFormat();
  const listId = useId();
  const [search, setSearch] = useState<string | null>(null);
  const [active, setActive] = useState(0);
  const open = search !== null;
  const found = open ? findKeywords(KEYWORDS, search).filter(({ id }) => !exclude.includes(id)) : [];

  useEffect(() => {
    if (open) document.getElementById(listId)?.scrollIntoView({ block: "nearest" });
  }, [open, listId]);

  function show(text: string | null): void {
    setSearch(text);
    setActive(0);
  }

  function pick(keyword: Keyword | undefined): void {
    if (!keyword) return;
    onPick(keyword.id);
    show(null);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // An input method uses these keys to choose its characters.
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && !open) show("");
    else if (step && found.length > 0) {
      const next = (active + step + found.length) % found.length;
      setActive(next);
      document.getElementById(`${listId}-${next}`)?.scrollIntoView({ block: "nearest" });
    } else if (open && event.key === "Enter") pick(found[active]);
    else if (open && event.key === "Escape") show(null);
    else return;
    event.preventDefault();
  }

  return (
    <div className="relative">
      <Input
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={found.length > 0}
        aria-controls={listId}
        aria-activedescendant={found.length > 0 ? `${listId}-${active}` : undefined}
        autoComplete="off"
        placeholder={t("placeholder")}
        data-testid="keyword-picker"
        value={search ?? ""}
        onChange={(event) => show(event.target.value)}
        onClick={() => show(search ?? "")}
        onBlur={() => show(null)}
        onKeyDown={onKeyDown}
        {...rest}
      />
      <div hidden={!open} className="absolute inset-x-0 top-full z-20 mt-1 rounded-lg border bg-surface shadow-float">
        <div
          id={listId}
          role="listbox"
          aria-label={t("label")}
          tabIndex={-1}
          hidden={found.length === 0}
          className="max-h-72 overflow-y-auto p-1"
          onMouseDown={(event) => event.preventDefault()}
        >
          {found.map((keyword, index) => (
            // biome-ignore lint/a11y: focus and keys stay with the input, which points here by aria-activedescendant.
            <div
              key={keyword.id}
              id={`${listId}-${index}`}
              role="option"
              aria-selected={index === active}
              data-testid={`keyword-option-${keyword.id}`}
              className={clsx("cursor-pointer rounded-md px-2.5 py-1.5", index === active && "bg-sunken")}
              onMouseMove={() => setActive(index)}
              onClick={() => pick(keyword)}
            >
              <span className="flex items-center gap-2 font-medium">
                <Swatch color={dimensionColor(keyword.dimension)} />
                {format.text(keyword.name)}
              </span>
              <span className="line-clamp-1 text-muted text-xs">{format.text(keyword.description)}</span>
            </div>
          ))}
        </div>
        <p role="status" className="px-3 py-2 text-muted empty:hidden">
          {open && found.length === 0 ? t("none") : null}
        </p>
      </div>
    </div>
  );
}
