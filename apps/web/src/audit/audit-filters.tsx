import { AUDIT_KINDS } from "@teachline/domain/audit/actions";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Inputs } from "@/api/trpc";
import { idIn } from "@/browser/address-numbers";
import { oneOf, useUrlFilters } from "@/browser/use-url-filters";
import { Button } from "@/ui/button";
import { Field, Input, Select } from "@/ui/field";
import { PersonFilter } from "./person-filter";

const NONE = { person: "", actor: "", kind: "", from: "", to: "" };

export type Filters = Inputs["audit"]["export"];
type Change = (changes: Partial<typeof NONE>) => void;

/** A year that is still being typed, such as 0002, is no filter yet. */
const asDay = (text: string): string | undefined =>
  /^(199|2[01]\d)\d-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) ? text : undefined;

export function useAuditFilters(): [Filters, Change] {
  const [{ person, actor, kind, from, to }, setFilters] = useUrlFilters(NONE);
  const filters = {
    personId: idIn(person),
    actorId: idIn(actor),
    kind: oneOf(kind, AUDIT_KINDS),
    from: asDay(from),
    to: asDay(to),
  };
  return [filters, setFilters];
}

export function AuditFilters({ filters, onChange }: { filters: Filters; onChange: Change }): ReactNode {
  const t = useTranslations("audit");
  const [clearings, setClearings] = useState(0);
  function clear(): void {
    onChange(NONE);
    setClearings(clearings + 1);
  }
  return (
    <div className="grid grid-cols-2 items-end gap-3 lg:grid-cols-[3fr_3fr_2fr_2fr_2fr_auto]">
      <PersonFilter name="person" personId={filters.personId} onChange={(person) => onChange({ person })} />
      <PersonFilter name="actor" personId={filters.actorId} onChange={(actor) => onChange({ actor })} />
      {(["from", "to"] as const).map((end) => (
        // The browser keeps a half-typed date, and a new key empties it.
        <Field key={`${end} ${clearings}`} label={t(`filters.${end}`)}>
          <Input
            type="date"
            max="2199-12-31"
            defaultValue={filters[end]}
            onChange={({ target }) => onChange({ [end]: asDay(target.value) ?? "" })}
            data-testid={`audit-${end}`}
          />
        </Field>
      ))}
      <Field label={t("filters.kind")}>
        <Select
          value={filters.kind ?? ""}
          onChange={({ target }) => onChange({ kind: target.value })}
          data-testid="audit-kind"
        >
          <option value="">{t("kinds.all")}</option>
          {AUDIT_KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {t(`kinds.${kind}`)}
            </option>
          ))}
        </Select>
      </Field>
      <Button
        variant="ghost"
        disabled={!Object.values(filters).some(Boolean)}
        onClick={clear}
        data-testid="audit-clear"
      >
        {t("filters.clear")}
      </Button>
    </div>
  );
}
