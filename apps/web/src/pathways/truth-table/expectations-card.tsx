import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { oneOf } from "@/browser/use-url-filters";
import { Card } from "@/ui/card";
import { Field, Select } from "@/ui/field";
import { Term } from "../term";
import { useWords } from "../use-words";
import { SIDES, useWalk } from "../walk";

export function ExpectationsCard(): ReactNode {
  const t = useTranslations("pathways.expectations");
  const words = useWords();
  const { settings, edit } = useWalk();
  function expect(key: string, choice: string): void {
    const { [key]: _, ...others } = settings.expectations;
    const state = oneOf(choice, SIDES);
    edit({ expectations: state ? { ...others, [key]: state } : others });
  }
  return (
    <Card
      title={<Term known={t("known")}>{t("title")}</Term>}
      description={t("description", { outcome: words.outcome("present") })}
    >
      <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {settings.conditions.map((condition) => (
          <Field key={condition} label={words.title(condition)}>
            <Select
              value={settings.expectations[condition] ?? ""}
              data-testid={`expect-${condition}`}
              onChange={({ target }) => expect(condition, target.value)}
            >
              <option value="">{t("none")}</option>
              {SIDES.map((state) => (
                <option key={state} value={state}>
                  {t("helps", { state: words.state({ condition, present: state === "present" }) })}
                </option>
              ))}
            </Select>
          </Field>
        ))}
      </div>
    </Card>
  );
}
