import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useUrlFilters } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Field, Select } from "@/ui/field";
import { EmptyState } from "@/ui/states";
import { WithUnit } from "../unit/with-unit";
import type { Entry } from "../use-training";
import { EffectReport } from "./effect-report";

export function EffectView({ catalogue }: { catalogue: Entry[] }): ReactNode {
  const t = useTranslations();
  const format = useFormat();
  const { today } = useSession();
  const [filters, setFilters] = useUrlFilters({ of: "" });
  const held = catalogue.filter(({ runs }) => runs.some(({ endsOn }) => endsOn <= today));
  const subjects = [
    ...[...new Set(held.flatMap(({ programme }) => programme ?? []))].map((name) => ({
      key: `programme-${name}`,
      of: name,
      label: t("training.entry.inProgramme", { name }),
    })),
    ...held.map(({ id, code, title }) => ({ key: `course-${code}`, of: id, label: format.text(title) })),
  ];
  const subject = subjects.find(({ key }) => key === filters.of) ?? subjects[0];
  if (!subject) return <EmptyState title={t("trainingEffect.none")}>{t("trainingEffect.noneAdvice")}</EmptyState>;
  const choice = (
    <Field label={t("trainingEffect.of")}>
      <Select value={subject.key} data-testid="effect-of" onChange={({ target }) => setFilters({ of: target.value })}>
        {subjects.map(({ key, label }) => (
          <option key={key} value={key}>
            {label}
          </option>
        ))}
      </Select>
    </Field>
  );
  return <WithUnit beside={choice}>{(unitId) => <EffectReport unitId={unitId} of={subject.of} />}</WithUnit>;
}
