import type { Entity } from "@teachline/domain/entities";
import { ENTITY_NAMES } from "@teachline/domain/entity-names";
import clsx from "clsx";
import { Fragment, type ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { ENTITY_COLORS } from "./entity-type";

// The type's name is generated content, so that it is neither selected, copied nor counted in offsets.
const MARK =
  "rounded-sm border-b-2 box-decoration-clone px-0.5 text-ink after:ml-1 after:whitespace-nowrap " +
  "after:font-medium after:text-[0.7em] after:text-ink/75 after:content-[attr(data-label)]";

/** Keeps the name on the line of the entity's last character. */
const WORD_JOINER = "\u2060";

type MarkedTextProps = { text: string; entities: Entity[]; chosen?: Entity };

/** `entities` are in order, and do not overlap. */
export function MarkedText({ text, entities, chosen }: MarkedTextProps): ReactNode {
  const format = useFormat();
  return (
    <>
      {entities.map((entity, index) => {
        const { start, end, type } = entity;
        const color = ENTITY_COLORS[type];
        return (
          <Fragment key={start}>
            {text.slice(entities[index - 1]?.end ?? 0, start)}
            <mark
              data-start={start}
              data-type={type}
              data-label={WORD_JOINER + format.text(ENTITY_NAMES[type])}
              className={clsx(MARK, entity === chosen && "outline-2 outline-accent")}
              style={{ borderColor: color, background: `color-mix(in srgb, ${color} 15%, var(--color-surface))` }}
            >
              {text.slice(start, end)}
            </mark>
          </Fragment>
        );
      })}
      {text.slice(entities.at(-1)?.end ?? 0)}
    </>
  );
}
