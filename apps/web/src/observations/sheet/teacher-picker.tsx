import { keepPreviousData, useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Search, UserRoundCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, useId, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useErrorText } from "@/api/use-error-text";
import { useFormat } from "@/i18n/use-format";
import { Field, Input } from "@/ui/field";
import { MAX_SEARCH_LENGTH } from "@/ui/search-input";
import type { Teacher } from "./sheet";

const ARROW_STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

function reveal(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: "nearest" });
}

type TeacherPickerProps = { value: Teacher | null; onChange: (teacher: Teacher | null) => void };

/** A combobox as the ARIA Authoring Practices describe it. The form cannot be sent until a teacher is chosen. */
export function TeacherPicker({ value, onChange }: TeacherPickerProps): ReactNode {
  const t = useTranslations("observations.picker");
  const errorText = useErrorText();
  const { facts } = useFormat();
  const listId = useId();
  const [search, setSearch] = useState("");
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const { data, error, isPlaceholderData } = useQuery(
    useTRPC().observation.teachers.queryOptions({ search }, { placeholderData: keepPreviousData }),
  );
  const rows = data?.rows ?? [];
  const listed = open && rows.length > 0;
  const Icon = value ? UserRoundCheck : Search;

  function choose(teacher: Teacher): void {
    onChange(teacher);
    setSearch("");
    setActive(0);
    setOpen(false);
  }

  function type(text: string): void {
    if (value) onChange(null);
    setSearch(text);
    setActive(0);
    setOpen(true);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // While Chinese is being composed, the arrows and Enter belong to the input method.
    if (event.nativeEvent.isComposing) return;
    const step = ARROW_STEPS[event.key];
    if (step) {
      event.preventDefault();
      if (listed) setActive((active + step + rows.length) % rows.length);
      setOpen(true);
    }
    if (event.key === "Escape") setOpen(false);
    // Placeholder rows answer an earlier search, and the first of them may be someone else.
    if (event.key === "Enter" && listed && !isPlaceholderData && rows[active]) choose(rows[active]);
  }

  function footnote(): string | undefined {
    if (error) return errorText(error);
    if (!data) return t("searching");
    if (data.total === 0) return t(search ? "noMatch" : "noTeachers");
    return data.total > rows.length ? t("moreMatches", { count: data.total - rows.length }) : undefined;
  }

  return (
    <Field label={t("teacher")} hint={value ? facts(value.staffId, value.unit) : t("teacherHint")}>
      <div className="relative">
        <Icon
          className={clsx("pointer-events-none absolute top-3 left-3 size-4", value ? "text-accent" : "text-muted")}
        />
        <Input
          ref={(input) => input?.setCustomValidity(value ? "" : t("chooseTeacher"))}
          role="combobox"
          aria-autocomplete="list"
          aria-required
          aria-expanded={listed}
          aria-controls={listId}
          aria-activedescendant={listed ? `${listId}-${active}` : undefined}
          autoComplete="off"
          maxLength={MAX_SEARCH_LENGTH}
          className="scroll-mt-12 pl-9"
          value={value?.name ?? search}
          onChange={(event) => type(event.target.value)}
          onKeyDown={onKeyDown}
          onFocus={(event) => event.target.select()}
          onClick={() => setOpen(true)}
          onBlur={() => setOpen(false)}
        />
        <div hidden={!open} className="absolute inset-x-0 z-20 mt-1 rounded-lg border bg-surface p-1 shadow-float">
          <div
            id={listId}
            role="listbox"
            aria-label={t("teacher")}
            hidden={!listed}
            tabIndex={-1}
            className="max-h-64 overflow-y-auto"
            // Keeps the focus in the text box, so that the list is still there when the click ends.
            onMouseDown={(event) => event.preventDefault()}
          >
            {rows.map((teacher, index) => (
              // biome-ignore lint/a11y/useKeyWithClickEvents: the text box takes the keys.
              <div
                key={teacher.id}
                id={`${listId}-${index}`}
                ref={listed && index === active ? reveal : undefined}
                role="option"
                tabIndex={-1}
                aria-selected={index === active}
                className="cursor-pointer rounded-md px-3 py-1.5 hover:bg-sunken aria-selected:bg-accent-soft"
                onClick={() => choose(teacher)}
              >
                <span className="block truncate font-medium">{teacher.name} </span>
                <span className="block truncate text-muted text-xs">{facts(teacher.staffId, teacher.unit)}</span>
              </div>
            ))}
          </div>
          <p role="status" className="px-3 py-2 text-muted text-xs empty:hidden">
            {footnote()}
          </p>
        </div>
      </div>
    </Field>
  );
}
