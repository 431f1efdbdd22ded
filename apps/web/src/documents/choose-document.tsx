import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { Field, Select } from "@/ui/field";
import { ErrorNotice } from "@/ui/notice";
import { SearchInput } from "@/ui/search-input";

type Choice = { id: number; title: string };
type ChooseDocumentProps = {
  label: string;
  testId: string;
  chosen: Choice | undefined;
  onChange: (id: string) => void;
};

/** The latest documents, with a search once there are more than the list holds. */
export function ChooseDocument({ label, testId, chosen, onChange }: ChooseDocumentProps): ReactNode {
  const t = useTranslations("documents");
  const [search, setSearch] = useState("");
  const { data, error } = useQuery(
    useTRPC().document.list.queryOptions({ search, page: 1 }, { placeholderData: keepPreviousData }),
  );
  const listed: Choice[] = data?.rows ?? [];
  const choices = chosen && !listed.some(({ id }) => id === chosen.id) ? [chosen, ...listed] : listed;
  return (
    <div className="flex flex-col gap-2 print:hidden">
      <Field label={label}>
        <Select data-testid={testId} value={chosen?.id ?? ""} onChange={({ target }) => onChange(target.value)}>
          <option value="">{t("compare.choose")}</option>
          {choices.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </Select>
      </Field>
      {(search || (data && data.total > data.pageSize)) && (
        <SearchInput label={t("search")} value={search} onChange={setSearch} />
      )}
      <ErrorNotice error={error} />
    </div>
  );
}
