import { wording } from "@teachline/domain/activity/question";
import { itemsOf } from "@teachline/domain/form/form";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { ItemAnswers } from "../results/item-answers";
import type { Results } from "../with-course";

const LONG_QUESTION = 90;
const MANY_OPTIONS = 6;

type SlideProps = { results: Results; index: number; counted: boolean; revealed: boolean };

/** One question. What students wrote shows only while `counted`. */
export function Slide({ results, index, counted, revealed }: SlideProps): ReactNode {
  const t = useTranslations("courses");
  const format = useFormat();
  const items = itemsOf(results.form);
  const item = items[index];
  if (!item) return null;
  const text = wording(item.text);
  const crowded = item.id in results.written || (results.tally.items[index]?.counts.length ?? 0) > MANY_OPTIONS;
  return (
    <div className="my-auto flex flex-col gap-[0.8em]">
      <div>
        <p className="text-[0.7em] text-muted">
          {format.facts(
            results.title !== text && results.title,
            items.length > 1 && t("projector.position", { number: index + 1, total: items.length }),
            item.type === "multiple" && t("question.types.multiple"),
          )}
        </p>
        <h2
          className={clsx(
            "wrap-anywhere whitespace-pre-line font-semibold leading-tight",
            text.length > LONG_QUESTION ? "text-[1.15em]" : "text-[1.6em]",
          )}
          data-testid="projected-question"
        >
          {text}
        </h2>
      </div>
      {item.id in results.written && !counted ? (
        <p className="text-muted">{t("projector.writtenHidden")}</p>
      ) : (
        <div className={clsx(crowded && "text-[0.75em]")}>
          <ItemAnswers item={item} index={index} results={results} counted={counted} revealed={revealed} />
        </div>
      )}
    </div>
  );
}
