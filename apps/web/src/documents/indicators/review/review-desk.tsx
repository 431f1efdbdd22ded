import type { Indicator, IndicatorGroup } from "@teachline/domain/indicators";
import { ArrowLeft, ArrowRight, CircleCheck, LoaderCircle, Undo2 } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { useErrorText } from "@/api/use-error-text";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { EmptyState, FailedState, Skeleton } from "@/ui/states";
import { readerLink } from "../../links";
import { placeText, useLabelName } from "../labels";
import { WeightedText } from "../weighted-text";
import { Choices, Key } from "./choices";
import { type Command, readKey } from "./read-key";
import { useQueue } from "./use-queue";

/** One sentence at a time. Its keys work only while the focus is inside it. */
export function ReviewDesk({ documentId, indicator }: { documentId: number; indicator?: Indicator }): ReactNode {
  const t = useTranslations("indicators");
  const format = useFormat();
  const errorText = useErrorText();
  const nameOf = useLabelName();
  const queue = useQueue(documentId, indicator);
  const [begun, setBegun] = useState<IndicatorGroup | null>(null);
  const desk = useRef<HTMLFieldSetElement>(null);
  const { sentence, decided, latest, unsaved } = queue;
  const suggestions = sentence ? [sentence.model, ...sentence.model.runnersUp] : [];

  useEffect(() => {
    // Someone stepping through the filter with the arrow keys keeps the focus.
    if (document.activeElement instanceof HTMLSelectElement) return;
    desk.current?.focus();
  }, []);

  function obey(command: Command): void {
    setBegun(command.kind === "group" ? command.group : null);
    const suggestion = command.kind === "suggestion" && suggestions[command.index];
    if (suggestion) queue.decide(suggestion.label);
    if (command.kind === "label") queue.decide(command.label);
    if (command.kind === "move") queue.move(command.by);
    if (command.kind === "undo") queue.undo();
    desk.current?.focus({ preventScroll: true });
    desk.current?.querySelector("[aria-live]")?.scrollIntoView({ block: "nearest" });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || (event.key === "Enter" && event.target !== desk.current))
      return;
    const command = readKey(event.key, begun);
    if (!command) return;
    event.preventDefault();
    // A key held down would label sentences that nobody has read.
    if (!event.repeat || command.kind === "move") obey(command);
  }

  const { error, refetch } = queue.query;
  const waiting = error ? <FailedState error={error} onRetry={refetch} /> : <Skeleton />;
  return (
    <fieldset
      ref={desk}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the review's keys.
      tabIndex={0}
      aria-label={t("review.desk")}
      className="flex min-w-0 flex-col gap-4 rounded-lg outline-offset-6"
      data-testid="review-desk"
      onKeyDown={onKeyDown}
    >
      {unsaved && (
        <Notice tone="negative" data-testid="review-unsaved">
          {format.sentences(t("review.unsaved", { count: unsaved.count }), errorText(unsaved.error))}{" "}
          <button type="button" className="link" onClick={() => obey({ kind: "move", by: unsaved.by })}>
            {t("review.toUnsaved")}
          </button>
        </Notice>
      )}
      <QueryView query={queue.query}>
        {() =>
          sentence ? (
            <>
              <div className="flex min-h-40 flex-col justify-between gap-2 rounded-lg bg-sunken p-4" aria-live="polite">
                <div>
                  <Neighbour text={sentence.before} />
                  <p className="wrap-anywhere text-lg" data-testid="review-sentence">
                    <WeightedText sentence={sentence} />
                  </p>
                  <Neighbour text={sentence.after} />
                </div>
                <p className="flex flex-wrap items-center gap-2 text-xs">
                  <Badge tone={decided ? "positive" : "accent"}>
                    {decided ? t("review.yours", { label: nameOf(decided.label) }) : t("standings.sure")}
                  </Badge>
                  <Link href={readerLink(documentId, sentence.position)} target="_blank" className="link wrap-anywhere">
                    {placeText(sentence.place) || t("sentences.inText")}
                  </Link>
                </p>
              </div>
              <Choices suggestions={suggestions} begun={begun} onChoose={(label) => obey({ kind: "label", label })} />
            </>
          ) : queue.hasMore ? (
            waiting
          ) : (
            <EmptyState
              icon={CircleCheck}
              title={t(queue.canGoBack ? "review.end" : "review.empty")}
              testId="review-done"
            >
              {queue.canGoBack && t("review.skipped")}
            </EmptyState>
          )
        }
      </QueryView>
      <div className="flex flex-wrap items-center gap-2 border-t pt-4">
        <Button size="small" disabled={!queue.canGoBack} onClick={() => obey({ kind: "move", by: -1 })}>
          <ArrowLeft />
          {t("review.back")}
        </Button>
        <Button
          size="small"
          disabled={!sentence}
          data-testid="review-skip"
          onClick={() => obey({ kind: "move", by: 1 })}
        >
          {t("review.skip")}
          <ArrowRight />
        </Button>
        <Button size="small" disabled={!latest} data-testid="review-undo" onClick={() => obey({ kind: "undo" })}>
          <Undo2 />
          {t("review.undo")}
          <Key>U</Key>
        </Button>
        <p role="status" className="grow text-muted text-xs sm:text-right">
          {latest && t("review.latest", { count: queue.decidedCount, label: nameOf(latest.label) })}
        </p>
        {queue.isSaving && (
          <LoaderCircle
            className="size-4 text-muted motion-safe:animate-spin"
            role="img"
            aria-label={t("review.saving")}
          />
        )}
      </div>
      <p className="text-muted text-xs max-sm:hidden">{t("review.keys")}</p>
    </fieldset>
  );
}

function Neighbour({ text }: { text: string | null }): ReactNode {
  return (
    <p aria-hidden className="min-h-6 truncate text-muted text-xs leading-6">
      {text}
    </p>
  );
}
