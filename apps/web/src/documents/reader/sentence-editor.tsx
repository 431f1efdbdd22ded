import type { TaggedPassage } from "@teachline/domain/documents";
import { ENTITY_TYPES, type Entity } from "@teachline/domain/entities";
import { ENTITY_DESCRIPTIONS } from "@teachline/domain/entity-names";
import { ChevronLeft, ChevronRight, Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Field, Input } from "@/ui/field";
import { Form } from "@/ui/form";
import { ErrorNotice } from "@/ui/notice";
import { Segmented } from "@/ui/segmented";
import { TypeName } from "../entities/entity-type";
import { MarkedText } from "../entities/marked-text";
import { findWords, nudge, type Span, snap, withEntity } from "./spans";
import { useCorrect } from "./use-correct";
import { useSelectedWords } from "./use-selected-words";

/** `span` is the entity to start with, or words that are to become one. */
export type Editing = { passage: TaggedPassage; span?: Span };

const NEW_TYPE = "CONCEPT";

export function SentenceEditor({
  documentId,
  passage,
  span,
  onDone,
}: Editing & { documentId: number; onDone: () => void }): ReactNode {
  const t = useTranslations("documents.correct");
  const tCommon = useTranslations("common");
  const correct = useCorrect();
  const { text, position } = passage;
  const [entities, setEntities] = useState(() => (span ? including(passage.entities, span) : passage.entities));
  const [chosenStart, setChosenStart] = useState(span?.start);
  const chosen = entities.find(({ start }) => start === chosenStart) ?? entities[0];
  const others = entities.filter((entity) => entity !== chosen);
  const isChanged = entities !== passage.entities;
  const sentence = useRef<HTMLDivElement>(null);
  const selected = useSelectedWords(sentence);

  function change(all: Entity[], next?: Span): void {
    setEntities(all);
    setChosenStart(next?.start);
  }
  const add = (words: Span): void => change(including(entities, words), words);
  const save = (label: Entity[] | null): void =>
    correct.mutate({ documentId, position, entities: label }, { onSuccess: onDone });

  return (
    <div className="flex flex-col gap-4" data-testid="sentence-editor">
      <div
        ref={sentence}
        className="wrap-break-word max-h-[30vh] overflow-y-auto rounded-lg border p-3 text-base leading-8"
      >
        <span data-position={position}>
          <MarkedText text={text} entities={entities} chosen={chosen} />
        </span>
      </div>
      {chosen && (
        <>
          {others.length > 0 && (
            <Segmented
              label={t("entities")}
              testId="entity"
              className="self-start"
              options={entities.map(({ start, end }) => ({ value: String(start), label: text.slice(start, end) }))}
              value={String(chosen.start)}
              onChange={(start) => setChosenStart(Number(start))}
            />
          )}
          <EntityControls
            text={text}
            entity={chosen}
            others={others}
            onChange={(entity) => (entity ? change(withEntity(others, entity), entity) : change(others))}
          />
        </>
      )}
      <AddWords text={text} entities={entities} selected={selected && snap(text, selected)} onAdd={add} />
      <p className="text-muted text-xs">{t("effect")}</p>
      <ErrorNotice error={correct.error} />
      <div className="sticky -bottom-5 -mb-5 flex flex-wrap justify-end gap-2 border-t bg-surface py-3">
        {passage.corrected && (
          <Button
            variant="ghost"
            className="mr-auto"
            disabled={correct.isPending}
            data-testid="withdraw"
            onClick={() => save(null)}
          >
            {t("withdraw")}
          </Button>
        )}
        <Button onClick={onDone}>{tCommon("cancel")}</Button>
        <Button
          variant="primary"
          pending={correct.isPending}
          data-testid="save-correction"
          onClick={() => save(entities)}
        >
          {isChanged ? tCommon("save") : t("confirm")}
        </Button>
      </div>
    </div>
  );
}

function including(entities: Entity[], { start, end }: Span): Entity[] {
  if (entities.some((entity) => entity.start === start && entity.end === end)) return entities;
  const replaced = entities.find((entity) => entity.start < end && start < entity.end);
  return withEntity(entities, { start, end, type: replaced?.type ?? NEW_TYPE });
}

type EntityControlsProps = {
  text: string;
  entity: Entity;
  others: Entity[];
  onChange: (entity: Entity | null) => void;
};

function EntityControls({ text, entity, others, onChange }: EntityControlsProps): ReactNode {
  const t = useTranslations("documents.correct");
  const format = useFormat();
  const words = text.slice(entity.start, entity.end);
  return (
    <div className="flex flex-col gap-2">
      <p className="wrap-break-word font-medium" aria-live="polite">
        {t("typeOf", { words })}
      </p>
      <Segmented
        plain
        label={t("typeOf", { words })}
        testId="type"
        options={ENTITY_TYPES.map((type) => ({ value: type, label: <TypeName type={type} /> }))}
        value={entity.type}
        onChange={(type) => onChange({ ...entity, type })}
      />
      <p className="text-muted text-xs">{format.text(ENTITY_DESCRIPTIONS[entity.type])}</p>
      <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
        {(["start", "end"] as const).map((edge) => (
          <span key={edge} className="flex items-center gap-1.5">
            {t(edge)}
            {([-1, 1] as const).map((step) => {
              const moved = nudge(text, entity, edge, step, others);
              const name = `${edge}${step < 0 ? "Earlier" : "Later"}` as const;
              return (
                // Not `disabled`, which would drop the focus of someone who keeps pressing it.
                <Button
                  key={step}
                  size="icon"
                  className="aria-disabled:opacity-40"
                  aria-label={t(name)}
                  aria-disabled={!moved}
                  data-testid={name}
                  onClick={() => moved && onChange(moved)}
                >
                  {step < 0 ? <ChevronLeft /> : <ChevronRight />}
                </Button>
              );
            })}
          </span>
        ))}
        <Button size="small" variant="danger" data-testid="remove-entity" onClick={() => onChange(null)}>
          <Trash2 />
          {t("remove")}
        </Button>
      </div>
    </div>
  );
}

type AddWordsProps = { text: string; entities: Entity[]; selected: Span | null; onAdd: (span: Span) => void };

function AddWords({ text, entities, selected, onAdd }: AddWordsProps): ReactNode {
  const t = useTranslations("documents.correct");
  const [typed, setTyped] = useState("");
  const span = selected ?? findWords(text, typed, entities);
  function add(): void {
    if (!span) return;
    onAdd(span);
    setTyped("");
    if (selected) getSelection()?.removeAllRanges();
  }
  return (
    <Form className="border-t pt-4" onSubmit={add}>
      <Field label={t("add")} hint={typed.trim() && !span ? t("notThere") : t("addHint")}>
        <div className="flex gap-2">
          <Input
            autoComplete="off"
            data-testid="new-words"
            value={selected ? text.slice(selected.start, selected.end) : typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button
            type="submit"
            disabled={!span}
            data-testid="add-entity"
            onMouseDown={(event) => event.preventDefault()}
          >
            <Plus />
            {t("addButton")}
          </Button>
        </div>
      </Field>
    </Form>
  );
}
