import clsx from "clsx";
import { Check, X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { Select } from "@/ui/field";
import { Skeleton } from "@/ui/states";
import { AnswerView } from "../notes";
import { useAnswer } from "../use-answer";
import { useWords } from "../use-words";
import { useWalk } from "../walk";
import type { ShownModel } from "./shown-model";

/** One case at a time, so that the page never ranks them. */
export function NearestCard({ model }: { model: ShownModel }): ReactNode {
  const t = useTranslations("pathways.nearest");
  const outcome = useWords().outcome("present");
  const { cases } = useWalk();
  const [filters, setFilters] = useUrlFilters({ case: "" });
  const position = cases.indexOf(filters.case);
  return (
    <Card
      title={t("title")}
      description={t("description", { outcome })}
      className={clsx("break-inside-avoid", position < 0 && "print:hidden")}
    >
      <Select
        aria-label={t("choose")}
        value={cases[position] ?? ""}
        className="max-w-sm print:hidden"
        data-testid="nearest-case"
        onChange={({ target }) => setFilters({ case: target.value })}
      >
        <option value="">{t("choose")}</option>
        {cases.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </Select>
      {position >= 0 && <Standing model={model} position={position} name={filters.case} />}
    </Card>
  );
}

function Standing({ model, position, name }: { model: ShownModel; position: number; name: string }): ReactNode {
  const t = useTranslations("pathways.nearest");
  const [format, words] = [useFormat(), useWords()];
  const query = useAnswer("nearest", { ...useWalk().question, ...model.named, position });
  const labelOf = (path: number): string => model.paths[path]?.label ?? "";
  return (
    <div className="mt-4" data-testid="nearest" aria-live="polite">
      <AnswerView query={query} skeleton={<Skeleton className="h-32" />}>
        {(distances) => (
          <>
            {distances.slice(0, 1).map(({ path, lacks }) => (
              <p key={path} className="mb-3 text-base">
                {lacks.length > 0
                  ? t("lacks", { name, label: labelOf(path), states: format.list(lacks.map(words.state)) })
                  : t("on", { name, label: labelOf(path) })}
              </p>
            ))}
            <div className="grid gap-3 md:grid-cols-2">
              {distances.map(({ path, has, lacks }) => (
                <div key={path} className="rounded-lg border p-3">
                  <h3 className="mb-1 flex justify-between gap-3 font-medium">
                    {t("path", { label: labelOf(path) })}
                    <span className="font-normal text-muted text-xs">{t("membership")}</span>
                  </h3>
                  <ul>
                    {[...lacks, ...has].map((standing) => (
                      <li key={standing.condition} className="flex items-center gap-2 py-0.5">
                        {standing.membership > 0.5 ? (
                          <Check role="img" aria-label={t("has")} className="size-4 shrink-0 text-positive" />
                        ) : (
                          <X role="img" aria-label={t("lacking")} className="size-4 shrink-0 text-negative" />
                        )}
                        <span className="grow first-letter:uppercase">{words.state(standing)}</span>
                        <span className="text-muted tabular-nums">{words.share(standing.membership)}</span>
                      </li>
                    ))}
                  </ul>
                </div>
              ))}
            </div>
          </>
        )}
      </AnswerView>
    </div>
  );
}
