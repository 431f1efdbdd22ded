import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useId } from "react";
import { Field, Input, Select } from "@/ui/field";
import { type Filed, topicsOf, useBank } from "./use-bank";

type TopicSelectProps = { bank: Filed[]; value: string; onChange: (topic: string) => void; className?: string };

export function TopicSelect({ bank, onChange, ...rest }: TopicSelectProps): ReactNode {
  const t = useTranslations("courses.bank");
  return (
    <Select
      aria-label={t("topic")}
      data-testid="topic-filter"
      onChange={(event) => onChange(event.target.value)}
      {...rest}
    >
      <option value="">{t("allTopics")}</option>
      {topicsOf(bank).map((topic) => (
        <option key={topic} value={topic}>
          {topic}
        </option>
      ))}
    </Select>
  );
}

/** Free text, which suggests the topics that the bank has. */
export function TopicField({ hint, ...rest }: ComponentProps<"input"> & { hint?: string }): ReactNode {
  const t = useTranslations("courses.bank");
  const listId = useId();
  const { data: bank = [] } = useBank();
  return (
    <Field label={t("topic")} hint={hint}>
      <Input name="topic" list={listId} maxLength={100} autoComplete="off" data-testid="topic" {...rest} />
      <datalist id={listId}>
        {topicsOf(bank).map((topic) => (
          <option key={topic} value={topic} />
        ))}
      </datalist>
    </Field>
  );
}
