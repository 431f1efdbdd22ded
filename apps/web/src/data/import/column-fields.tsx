import type { Field, Question } from "@teachline/domain/import-plan";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useFormat } from "@/i18n/use-format";
import { Select } from "@/ui/field";
import { SearchInput } from "@/ui/search-input";
import { ChoiceField, type Controls } from "./choice-field";
import { Fields, Fold } from "./fold";
import { QuestionField } from "./question-field";

const SEARCH_ABOVE = 15;

/** A survey asks one such question for each column that no field reads. */
export function isAboutColumn({ name }: Question): boolean {
  return name.startsWith("column:");
}

/** Which column each field is read from, and what becomes of the other columns. */
export function ColumnFields({ controls }: { controls: Controls }): ReactNode {
  const t = useTranslations("data.columns");
  const format = useFormat();
  const [search, setSearch] = useState("");
  const { fields, questions, dropped, remembered } = controls.reading;
  const others = questions.filter(isAboutColumn);
  const names = [...fields.map(({ id }) => `columns.${id}`), ...others.map(({ name }) => `settings.${name}`)];
  if (names.length === 0) return null;
  const matches = ({ label, heading }: Pick<Field, "label"> & Partial<Field>): boolean =>
    `${format.text(label)} ${heading ?? ""}`.toLowerCase().includes(search.trim().toLowerCase());
  const [shownFields, shownOthers] = [fields.filter(matches), others.filter(matches)];
  return (
    <Fold
      title={t("title")}
      summary={format.facts(
        t("matched", { count: fields.filter(({ heading }) => heading !== null).length }),
        others.length > 0 && t("otherCount", { count: others.length }),
        dropped.length > 0 && t("droppedCount", { count: dropped.length }),
      )}
      needed={names.some((name) => controls.asked.includes(name))}
      remembered={names.some((name) => remembered.includes(name))}
      testId="import-columns"
    >
      {(search || names.length > SEARCH_ABOVE) && (
        <SearchInput label={t("search")} className="max-w-sm" value={search} onChange={setSearch} />
      )}
      <Fields>
        {shownFields.map((field) => (
          <ColumnField key={field.id} controls={controls} field={field} />
        ))}
      </Fields>
      {shownOthers.length > 0 && (
        <>
          <div>
            <h3 className="font-semibold">{t("others")}</h3>
            <p className="text-muted">{t("othersNote")}</p>
          </div>
          <Fields>
            {shownOthers.map((question) => (
              <QuestionField key={question.name} controls={controls} question={question} />
            ))}
          </Fields>
        </>
      )}
      {shownFields.length + shownOthers.length === 0 && <p className="text-muted">{t("noMatch")}</p>}
      {dropped.length > 0 && (
        <p className="wrap-anywhere text-muted" data-testid="import-dropped">
          {t("dropped", { headings: format.list(dropped) })}
        </p>
      )}
    </Fold>
  );
}

/** A field of our own layouts is labelled by its heading, such as `staff_id`. */
function inWords(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");
}

function ColumnField({ controls, field }: { controls: Controls; field: Field }): ReactNode {
  const t = useTranslations("data.columns");
  const format = useFormat();
  const { headings, dropped } = controls.reading;
  const label = format.text(field.label);
  const chosen = controls.choices.mapping.columns?.[field.id];
  const value = (chosen === undefined ? field.heading : chosen) ?? "";
  const options = new Set([...headings.filter((heading) => !dropped.includes(heading)), value].filter(Boolean));
  return (
    <ChoiceField controls={controls} name={`columns.${field.id}`} label={label === field.id ? inWords(label) : label}>
      <Select
        value={value}
        onChange={({ target }) => controls.onChange({ columns: { [field.id]: target.value || null } })}
        data-testid={`import-column-${field.id}`}
      >
        <option value="">{t(field.required ? "choose" : "none")}</option>
        {[...options].map((heading) => (
          <option key={heading} value={heading}>
            {heading}
          </option>
        ))}
      </Select>
    </ChoiceField>
  );
}
