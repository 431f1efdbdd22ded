import { targetName } from "@teachline/domain/targets";
import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Field } from "@/ui/field";
import { KeywordPicker } from "./keyword-picker";

type KeywordListFieldProps = Pick<ComponentProps<typeof Field>, "label" | "hint" | "error"> & {
  value: string[];
  max: number;
  onChange: (keywords: string[]) => void;
};

export function KeywordListField({ value, max, onChange, ...field }: KeywordListFieldProps): ReactNode {
  const t = useTranslations("instruments.picker");
  const format = useFormat();
  const chosen = value.map((id) => ({ id, name: format.text(targetName(id)) }));
  return (
    <div className="flex flex-col gap-2">
      <Field {...field}>
        <KeywordPicker
          exclude={value}
          disabled={value.length >= max}
          onPick={(id) => onChange([...value, id])}
          data-testid="keyword"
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
