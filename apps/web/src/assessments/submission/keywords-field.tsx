import { SUBMISSION_LIMITS } from "@teachline/domain/assessment";
import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { KeywordPicker } from "@/instruments/keyword-picker";
import { Button } from "@/ui/button";
import { Field } from "@/ui/field";
import { useKeywordList } from "../use-assessments";

type KeywordsFieldProps = { value: string[]; onChange: (keywords: string[]) => void; missing: boolean };

export function KeywordsField({ value, onChange, missing }: KeywordsFieldProps): ReactNode {
  const t = useTranslations("assessments.submit");
  const named = useKeywordList();
  const max = SUBMISSION_LIMITS.keywords;
  return (
    <div className="flex flex-col gap-2">
      <Field label={t("keywords")} hint={t("keywordsHint", { max })} error={missing && t("keywordsMissing")}>
        <KeywordPicker
          exclude={value}
          disabled={value.length >= max}
          onPick={(keyword) => onChange([...value, keyword])}
          data-testid="keyword"
        />
      </Field>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {value.map((keyword) => (
          <Button
            key={keyword}
            size="small"
            aria-label={t("remove", { keyword: named([keyword]) })}
            onClick={() => onChange(value.filter((other) => other !== keyword))}
          >
            {named([keyword])}
            <X />
          </Button>
        ))}
      </div>
    </div>
  );
}
