import { MAX_LESSON_MINUTES, MAX_TIMED_NOTE_LENGTH, MAX_TIMED_NOTES } from "@teachline/domain/observation";
import { ChevronUp, Play, Plus, Timer, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { v4 as newId } from "uuid";
import type { DraftControl } from "@/forms/draft/use-draft";
import { Button } from "@/ui/button";
import { Input, Textarea } from "@/ui/field";
import type { Sheet } from "./sheet";
import { clampMinute, MS_PER_MINUTE, minuteSince, useLessonMinute } from "./use-lesson-minute";

/** The lesson clock and its notes. It stays at the foot of the screen, so that a note never costs the place in the sheet. */
export function NotesDock({ draft }: { draft: DraftControl<Sheet> }): ReactNode {
  const t = useTranslations("observations.notes");
  const { timedNotes, startedAtMs } = draft.values;
  const minute = useLessonMinute(startedAtMs);
  const panelId = useId();
  const [open, setOpen] = useState(false);
  const [addedKey, setAddedKey] = useState<string | null>(null);

  function add(): void {
    const start = startedAtMs ?? Date.now();
    const note = { key: newId(), minute: minuteSince(start), text: "" };
    draft.edit({ startedAtMs: start, timedNotes: [...timedNotes, note] });
    setAddedKey(note.key);
    setOpen(true);
  }

  function change(key: string, changes: { minute: number } | { text: string }): void {
    draft.edit({ timedNotes: timedNotes.map((note) => (note.key === key ? { ...note, ...changes } : note)) });
  }

  function toggle(): void {
    setAddedKey(null);
    setOpen(!open);
  }

  return (
    <section
      aria-label={t("title")}
      data-notes-dock
      className="sticky bottom-2 z-20 rounded-xl border bg-surface shadow-float"
    >
      <div id={panelId} hidden={!open} className="max-h-[40dvh] overflow-y-auto border-b p-3">
        {minute !== null && (
          <div className="mb-3 flex items-center justify-between gap-3 text-muted">
            <span aria-hidden>{t("setClock")}</span>
            <MinuteInput
              aria-label={t("setClock")}
              minute={minute}
              onMinute={(now) => draft.edit({ startedAtMs: Date.now() - now * MS_PER_MINUTE })}
            />
          </div>
        )}
        {timedNotes.length === 0 && <p className="text-muted">{t("none")}</p>}
        <ol className="flex flex-col gap-2">
          {open &&
            timedNotes.map(({ key, minute: at, text }, index) => (
              <li key={key} className="flex items-start gap-2" data-testid="timed-note">
                <MinuteInput
                  aria-label={t("minuteOf", { number: index + 1 })}
                  minute={at}
                  onMinute={(chosen) => change(key, { minute: chosen })}
                />
                <Textarea
                  aria-label={t("textOf", { number: index + 1 })}
                  autoFocus={key === addedKey}
                  rows={2}
                  maxLength={MAX_TIMED_NOTE_LENGTH}
                  placeholder={t("prompt")}
                  value={text}
                  onChange={(event) => change(key, { text: event.target.value })}
                />
                <Button
                  variant="ghost"
                  size="icon"
                  aria-label={t("remove", { number: index + 1 })}
                  onClick={() => draft.edit({ timedNotes: timedNotes.filter((note) => note.key !== key) })}
                >
                  <Trash2 />
                </Button>
              </li>
            ))}
        </ol>
      </div>
      <div className="flex items-center gap-1.5 p-2">
        {minute === null ? (
          <Button
            size="small"
            className="min-h-11"
            data-testid="start-clock"
            onClick={() => draft.edit({ startedAtMs: Date.now() })}
          >
            <Play />
            {t("start")}
          </Button>
        ) : (
          <p role="timer" className="flex items-center gap-1.5 px-2 font-semibold tabular-nums" data-testid="clock">
            <Timer className="size-4 text-accent" />
            {t("minute", { minute })}
          </p>
        )}
        <Button
          variant="ghost"
          size="small"
          className="ml-auto min-h-11"
          aria-expanded={open}
          aria-controls={panelId}
          data-testid="show-notes"
          onClick={toggle}
        >
          {t("count", { count: timedNotes.length })}
          <ChevronUp className={open ? "rotate-180" : undefined} />
        </Button>
        <Button
          variant="primary"
          size="small"
          className="min-h-11"
          data-testid="add-note"
          disabled={timedNotes.length >= MAX_TIMED_NOTES}
          onClick={add}
        >
          <Plus />
          {t("add")}
        </Button>
      </div>
    </section>
  );
}

type MinuteInputProps = ComponentProps<"input"> & { minute: number; onMinute: (minute: number) => void };

function MinuteInput({ minute, onMinute, ...rest }: MinuteInputProps): ReactNode {
  return (
    <span className="w-14 shrink-0">
      <Input
        inputMode="numeric"
        maxLength={String(MAX_LESSON_MINUTES).length}
        className="text-center tabular-nums"
        value={minute}
        onFocus={(event) => event.target.select()}
        onChange={(event) => onMinute(clampMinute(Number(event.target.value)))}
        {...rest}
      />
    </span>
  );
}
