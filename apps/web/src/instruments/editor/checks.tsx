import { describeProblem, type Place } from "@teachline/domain/form/form-problem";
import { untranslated } from "@teachline/domain/form/form-texts";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Notice } from "@/ui/notice";
import { useNames } from "../use-names";
import { useEditor } from "./editor-context";

type ChecksProps = { goTo: (place: Place) => void; setLanguage: (language: string) => void };

/** What stops the draft from being published, and what is left to translate. Each leads to its place. */
export function Checks({ goTo, setLanguage }: ChecksProps): ReactNode {
  const t = useTranslations("instruments");
  const format = useFormat();
  const names = useNames();
  const { form, problems } = useEditor();
  const lines = new Map(problems.map((problem) => [format.text(describeProblem(problem)), problem.place]));

  return (
    <div className="flex flex-col gap-3" data-testid="checks">
      {problems.length === 0 ? (
        <Notice tone="positive">{t("checks.ready")}</Notice>
      ) : (
        <Card title={t("checks.mend")}>
          <ul className="-mx-2">
            {[...lines].map(([line, place]) => (
              <li key={line}>
                <button
                  type="button"
                  className="wrap-anywhere w-full rounded-md px-2 py-1.5 text-left hover:bg-sunken"
                  onClick={() => goTo(place)}
                >
                  {line}
                </button>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {form.languages.map((language) => {
        const missing = untranslated(form, language);
        const [next] = missing;
        if (!next) return null;
        const translate = (): void => {
          setLanguage(language);
          goTo(next.place);
        };
        return (
          <Card
            key={language}
            title={names.language(language)}
            description={t("languages.missing", { count: missing.length })}
          >
            <Button size="small" data-testid={`translate-${language}`} onClick={translate}>
              {t("checks.next")}
            </Button>
          </Card>
        );
      })}
    </div>
  );
}
