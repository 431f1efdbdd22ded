import { ENTITY_TYPES } from "@teachline/domain/entities";
import { ENTITY_NAMES } from "@teachline/domain/entity-names";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Select } from "@/ui/field";

type TypeSelectProps = { value: string | undefined; onChange: (value: string) => void; children: ReactNode };

/** `children` are the options that come before the types. */
export function TypeSelect({ value, onChange, children }: TypeSelectProps): ReactNode {
  const t = useTranslations("documents.terms");
  const format = useFormat();
  return (
    <Select
      aria-label={t("type")}
      className="print:hidden"
      data-testid="type"
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value)}
    >
      {children}
      {ENTITY_TYPES.map((type) => (
        <option key={type} value={type}>
          {format.text(ENTITY_NAMES[type])}
        </option>
      ))}
    </Select>
  );
}
