import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Campaign } from "../status-badge";

export type Audience = Campaign["audience"];

const AUDIENCES: Audience[] = ["classes", "students", "teachers"];

export function AudienceChoice({
  value,
  onChange,
}: {
  value: Audience;
  onChange: (value: Audience) => void;
}): ReactNode {
  const t = useTranslations("campaigns");
  return (
    <div role="radiogroup" aria-label={t("columns.audience")} className="grid gap-2 sm:grid-cols-3">
      {AUDIENCES.map((audience) => (
        <label
          key={audience}
          data-testid={`audience-${audience}`}
          className="flex cursor-pointer gap-2.5 rounded-lg border p-3 has-checked:border-accent has-checked:bg-accent-soft"
        >
          <input
            type="radio"
            name="audience"
            className="mt-0.5 size-4 shrink-0 accent-accent"
            checked={audience === value}
            onChange={() => onChange(audience)}
          />
          <span>
            <span className="block font-medium">{t(`audiences.${audience}`)}</span>
            <span className="text-muted">{t(`create.audiences.${audience}`)}</span>
          </span>
        </label>
      ))}
    </div>
  );
}
