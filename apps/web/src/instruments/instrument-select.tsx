import { useQuery } from "@tanstack/react-query";
import { textIn } from "@teachline/domain/form/form";
import type { InstrumentKind, InstrumentRef } from "@teachline/domain/instrument";
import { useLocale, useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useEffect } from "react";
import { useTRPC } from "@/api/trpc";
import { useInstrument } from "@/forms/instrument/use-instrument";
import { Select } from "@/ui/field";
import { ErrorNotice } from "@/ui/notice";

type InstrumentSelectProps = Omit<ComponentProps<"select">, "value" | "onChange"> & {
  kind: InstrumentKind;
  value: InstrumentRef | null;
  onChange: (value: InstrumentRef) => void;
};

const keyOf = ({ id, version }: InstrumentRef): string => `${id}@${version}`;

/** Goes inside a Field. While `value` is null or of another kind, it chooses the first on offer. */
export function InstrumentSelect({ kind, value, onChange, ...rest }: InstrumentSelectProps): ReactNode {
  const t = useTranslations("instruments");
  const locale = useLocale();
  const query = useQuery(useTRPC().instrument.offered.queryOptions({ kind }));
  const offered = query.data ?? [];
  // What was chosen earlier may since have been retired or followed by a new version.
  const earlier = useInstrument(query.data && value && !offered.map(keyOf).includes(keyOf(value)) ? value : null).data;
  const choices = earlier?.kind === kind ? [...offered, earlier] : offered;

  const first = !value || (earlier && earlier.kind !== kind) ? offered[0] : undefined;
  useEffect(() => {
    if (first) onChange({ id: first.id, version: first.version });
  }, [first, onChange]);

  if (query.error && !query.data) return <ErrorNotice error={query.error} />;
  return (
    <Select
      data-testid="instrument-select"
      value={value ? keyOf(value) : ""}
      onChange={(event) => {
        const chosen = choices.find((choice) => keyOf(choice) === event.target.value);
        if (chosen) onChange({ id: chosen.id, version: chosen.version });
      }}
      {...rest}
    >
      {query.data && choices.length === 0 && <option value="">{t("noneOffered")}</option>}
      {choices.map((choice) => (
        <option key={keyOf(choice)} value={keyOf(choice)}>
          {t("titleAndVersion", { title: textIn(choice.title, locale), version: choice.version })}
        </option>
      ))}
    </Select>
  );
}
