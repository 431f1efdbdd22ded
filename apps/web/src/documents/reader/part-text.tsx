import type { Section } from "@teachline/domain/documents";
import type { EntityType } from "@teachline/domain/entities";
import { groupBy } from "@teachline/domain/group-by";
import clsx from "clsx";
import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { MarkedText } from "../entities/marked-text";
import type { Part } from "./part-navigation";

type Passage = Part["passages"][number];

type PartTextProps = {
  passages: Passage[];
  sections: Section[];
  /** Empty for all. */
  types: EntityType[];
  /** The sentence that a link or the reader has picked out. */
  marked: number | null;
  /** The one sentence that Tab reaches. Null where nothing can be corrected. */
  tabStop: number | null;
};

export function PartText({ passages, sections, types, marked, tabStop }: PartTextProps): ReactNode {
  const t = useTranslations("documents.correct");
  const headings = groupBy(sections, ({ passage }) => passage);
  const paragraphs: Passage[][] = [];
  for (const passage of passages) {
    if (passage.gap.startsWith("\n") || paragraphs.length === 0) paragraphs.push([]);
    paragraphs.at(-1)?.push(passage);
  }
  return paragraphs.map((paragraph) => {
    const first = paragraph[0]?.position ?? 0;
    return (
      <Fragment key={first}>
        <div data-headings={first} className="empty:hidden">
          {headings.get(first)?.map(({ title, level }) => (
            <h2 key={`${level} ${title}`} className={clsx("mt-5 font-semibold", level === 1 && "text-lg")}>
              {title}
            </h2>
          ))}
        </div>
        <p className="mt-2">
          {paragraph.map(({ position, gap, text, entities, corrected, isRead }) => (
            <Fragment key={position}>
              <span className="text-muted">{gap}</span>
              <span
                data-position={position}
                data-testid="sentence"
                {...(tabStop !== null && isRead && { role: "button", tabIndex: position === tabStop ? 0 : -1 })}
                className={clsx(
                  "rounded-sm box-decoration-clone py-1 outline-offset-0 [&[role]_mark]:cursor-pointer",
                  position === marked && "bg-warning-soft",
                  !isRead && "text-muted",
                )}
              >
                <MarkedText
                  text={text}
                  entities={entities.filter(({ type }) => types.length === 0 || types.includes(type))}
                />
              </span>
              {corrected && (
                <Check
                  role="img"
                  aria-hidden={false}
                  aria-label={t("checked")}
                  data-testid="checked"
                  className="mx-0.5 inline size-4 text-positive"
                />
              )}
            </Fragment>
          ))}
        </p>
      </Fragment>
    );
  });
}
