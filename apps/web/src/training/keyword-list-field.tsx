import { targetName } from "@teachline/domain/targets";
import { TRAINING_LIMITS } from "@teachline/domain/training";
import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { KeywordPicker } from "@/instruments/keyword-picker";
import { Button } from "@/ui/button";
import { Field } from "@/ui/field";

type KeywordListFieldProps = { label: string; value: string[]; onChange: (keywords: string[]) => void };

export function KeywordListField({ label, value, onChange }: KeywordListFieldProps): ReactNode {
  const t = useTranslations("training.keywords");
  const format = useFormat();
  const chosen = value.map((id) => ({ id, name: format.text(targetName(id)) }));
  return (
    <div className="flex flex-col gap-2">
      <Field label={label}>
        <KeywordPicker
          exclude={value}
          disabled={value.length >= TRAINING_LIMITS.keywords}
          onPick={(id) => onChange([...value, id])}
        />
      </Field>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {chosen.map(({ id, name }) => (
          <Button
            key={id}
            size="small"
            aria-label={t("remove", { keyword: name })}
            onClick={() => onChange(value.filter((other) => other !== id))}
          >
            {name}
            <X />
          </Button>
        ))}
      </div>
    </div>
  );
}
