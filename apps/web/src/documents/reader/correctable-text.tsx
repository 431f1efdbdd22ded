import type { Section } from "@teachline/domain/documents";
import type { EntityType } from "@teachline/domain/entities";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { Dialog } from "@/ui/dialog";
import type { DocumentHeading } from "../use-document";
import type { Part } from "./part-navigation";
import { PartText } from "./part-text";
import { SentenceBar } from "./sentence-bar";
import { type Editing, SentenceEditor } from "./sentence-editor";
import { snap } from "./spans";
import { useSelectedWords } from "./use-selected-words";

const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

type CorrectableTextProps = {
  document: DocumentHeading;
  passages: Part["passages"];
  sections: Section[];
  types: EntityType[];
  /** The sentence that the address names, if it names one, and whether to mark it. */
  target: { at: number; isMarked: boolean } | null;
};

/** One part of the text. The events of its sentences are handled here, for them all. */
export function CorrectableText({ document, passages, sections, types, target }: CorrectableTextProps): ReactNode {
  const t = useTranslations("documents.correct");
  const root = useRef<HTMLDivElement>(null);
  const [active, setActive] = useState<number | null>(null);
  const [editing, setEditing] = useState<Editing | null>(null);
  const selected = useSelectedWords(root);
  const { at, isMarked } = target ?? {};
  const { mayCorrect } = document;
  const passageAt = (position: number | null | undefined) =>
    mayCorrect ? passages.find((passage) => passage.position === position && passage.isRead) : undefined;
  const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);
  const positionOf = (element: EventTarget): number =>
    Number((element as Element).closest<HTMLElement>("[data-position]")?.dataset.position);

  useEffect(() => {
    if (at === undefined) return;
    const headings = isMarked ? null : root.current?.querySelector(`[data-headings="${at}"]:not(:empty)`);
    const element = headings ?? root.current?.querySelector(`[data-position="${at}"]`);
    element?.scrollIntoView({ block: isMarked ? "center" : "start" });
  }, [at, isMarked]);

  function onClick({ target: clicked }: MouseEvent): void {
    if (!getSelection()?.isCollapsed) return;
    const passage = passageAt(positionOf(clicked));
    setActive(passage?.position ?? null);
    const start = Number((clicked as Element).closest("mark")?.dataset.start);
    const span = passage?.entities.find((entity) => entity.start === start);
    if (passage && span) setEditing({ passage, span });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const passage = passageAt(positionOf(event.target));
    if (!passage || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    const step = STEPS[event.key];
    if (step) find(`[data-position="${passage.position + step}"]`)?.focus();
    else if (event.key === "Enter" || event.key === " ") setEditing({ passage });
    else if (event.key === "Escape") setActive(null);
    else return;
    event.preventDefault();
  }

  const current = passageAt(selected?.position ?? active);
  const tabStop = (passageAt(active) ?? passageAt(at) ?? passageAt(passages[0]?.position))?.position ?? null;
  return (
    <>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the sentences inside it are the buttons. */}
      <div
        ref={root}
        data-testid="reader"
        className="wrap-break-word max-w-3xl text-base leading-8"
        onClick={onClick}
        onKeyDown={onKeyDown}
        onFocus={(event) => setActive(positionOf(event.target))}
      >
        <PartText
          passages={passages}
          sections={sections}
          types={types}
          marked={current?.position ?? (isMarked ? (at ?? null) : null)}
          tabStop={tabStop}
        />
      </div>
      {current && (
        <SentenceBar
          key={current.position}
          documentId={document.id}
          passage={current}
          selected={selected && snap(current.text, selected)}
          isFiltered={types.length > 0}
          onClose={() => setActive(null)}
          onEdit={(span) => {
            getSelection()?.removeAllRanges();
            setActive(current.position);
            setEditing({ passage: current, span });
          }}
        />
      )}
      <Dialog wide open={editing !== null} onClose={() => setEditing(null)} title={t("title")}>
        {editing && <SentenceEditor documentId={document.id} {...editing} onDone={() => setEditing(null)} />}
      </Dialog>
    </>
  );
}
