import type { Reading } from "@teachline/domain/import-plan";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/ui/badge";
import { Field } from "@/ui/field";
import type { Change, Choices } from "./choices";

/** What every control of a preview needs. `asked` names those that would settle its stop. */
export type Controls = { reading: Reading; choices: Choices; asked: string[]; onChange: (change: Change) => void };

type ChoiceFieldProps = { controls: Controls; name: string; label: string; hint?: string; children: ReactNode };

export function ChoiceField({ controls, name, label, hint, children }: ChoiceFieldProps): ReactNode {
  const t = useTranslations("data.reading");
  const isAsked = controls.asked.includes(name);
  return (
    <Field
      className="wrap-anywhere"
      label={
        <>
          {label} {controls.reading.remembered.includes(name) && <Remembered />}
        </>
      }
      hint={hint}
      error={isAsked && (hint ?? t("asked"))}
    >
      {children}
    </Field>
  );
}

export function Remembered(): ReactNode {
  const t = useTranslations("data.reading");
  return (
    <Badge tone="accent" title={t("rememberedHint")} data-testid="import-remembered">
      {t("remembered")}
    </Badge>
  );
}
