import type { TaggedPassage } from "@teachline/domain/documents";
import { Check, Highlighter, Pencil, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/ui/button";
import { ErrorNotice } from "@/ui/notice";
import type { Span } from "./spans";
import { useCorrect } from "./use-correct";

type SentenceBarProps = {
  documentId: number;
  passage: TaggedPassage;
  selected: Span | null;
  /** A filter hides some of its entities, and nobody should vouch for what they cannot see. */
  isFiltered: boolean;
  onClose: () => void;
  onEdit: (span?: Span) => void;
};

/** What can be done with the chosen sentence or the selected words. It stays at the foot of the screen. */
export function SentenceBar({
  documentId,
  passage,
  selected,
  isFiltered,
  onEdit,
  onClose,
}: SentenceBarProps): ReactNode {
  const t = useTranslations("documents.correct");
  const tCommon = useTranslations("common");
  const correct = useCorrect();
  const { position, text, entities, corrected } = passage;
  return (
    <div className="pointer-events-none fixed inset-x-3 bottom-4 z-10 flex justify-center print:hidden">
      <div className="pointer-events-auto flex max-w-full flex-wrap justify-center gap-2 rounded-xl border bg-surface p-2 shadow-float">
        {selected ? (
          // Pressing a button would otherwise clear the selection before the click.
          <Button
            variant="primary"
            className="max-w-full"
            data-testid="mark-selection"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onEdit(selected)}
          >
            <Highlighter />
            <span className="truncate">{t("mark", { words: text.slice(selected.start, selected.end) })}</span>
          </Button>
        ) : (
          <>
            <Button data-testid="edit-sentence" onClick={() => onEdit()}>
              <Pencil />
              {t("edit")}
            </Button>
            {!corrected && !isFiltered && (
              <Button
                pending={correct.isPending}
                data-testid="confirm-sentence"
                onClick={() => correct.mutate({ documentId, position, entities })}
              >
                <Check />
                {t("confirm")}
              </Button>
            )}
            <Button variant="ghost" size="icon" className="self-center" aria-label={tCommon("close")} onClick={onClose}>
              <X />
            </Button>
          </>
        )}
        <ErrorNotice className="basis-full" error={correct.error} />
      </div>
    </div>
  );
}
