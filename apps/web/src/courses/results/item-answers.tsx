import type { Item } from "@teachline/domain/form/form";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Results } from "../with-course";
import { AnswerBars } from "./answer-bars";
import { barsOf } from "./bars";

const COMMONEST_NUMBERS = 8;

type ItemAnswersProps = { item: Item; index: number; results: Results; counted?: boolean; revealed?: boolean };

export function ItemAnswers({ item, index, results, ...shown }: ItemAnswersProps): ReactNode {
  const t = useTranslations("courses.results");
  const written = results.written[item.id];
  const all = barsOf(item, index, results);
  const bars =
    item.type === "number" ? all.slice(0, COMMONEST_NUMBERS).sort((a, b) => Number(a.text) - Number(b.text)) : all;
  return (
    <div className="flex flex-col gap-[0.5em]">
      {typeof written?.median === "number" && <p className="font-medium">{t("median", { median: written.median })}</p>}
      {item.type === "text" ? (
        <ul className="flex flex-wrap gap-[0.4em]">
          {bars.map(({ text, count }) => (
            <li
              key={text}
              className="wrap-anywhere whitespace-pre-line rounded-[0.4em] bg-sunken px-[0.7em] py-[0.4em]"
              data-testid="written-answer"
            >
              {text}
              {count > 1 && <span className="ml-[0.5em] font-semibold text-accent">×{count}</span>}
            </li>
          ))}
        </ul>
      ) : (
        <AnswerBars bars={bars} total={results.tally.items[index]?.answered ?? 0} {...shown} />
      )}
      {written && written.distinct > bars.length && (
        <p className="text-[0.85em] text-muted">{t("more", { count: written.distinct - bars.length })}</p>
      )}
    </div>
  );
}
