import { isMarked, MAX_ACTIVITY_QUESTIONS } from "@teachline/domain/activity/activity";
import { Library } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { ButtonLink } from "@/ui/button";
import { Field, Input } from "@/ui/field";
import { QueryView } from "@/ui/query-view";
import { SearchInput } from "@/ui/search-input";
import { EmptyState } from "@/ui/states";
import { QuestionLine } from "../bank/question-line";
import { TopicSelect } from "../bank/topic-controls";
import { type Filed, searchBank, useBank } from "../bank/use-bank";

const MAX_LISTED = 100;

/** The questions that an activity can use, or the way to get some. */
export function UsableBank({
  markedOnly,
  children,
}: {
  markedOnly: boolean;
  children: (bank: Filed[]) => ReactNode;
}): ReactNode {
  const t = useTranslations("courses");
  return (
    <QueryView query={useBank()}>
      {(bank) => {
        const usable = bank.filter(({ item }) => !markedOnly || isMarked(item));
        if (usable.length > 0) return children(usable);
        const action = <ButtonLink href="/courses/questions">{t("list.bank")}</ButtonLink>;
        return <EmptyState icon={Library} title={t(markedOnly ? "issue.noMarked" : "bank.none")} action={action} />;
      }}
    </QueryView>
  );
}

/** `covered` leaves out the right answers, for a list that the room may be watching. */
type PickProps = { bank: Filed[]; covered: boolean; picked: number[]; onChange: (picked: number[]) => void };

export function PickQuestions({ bank, covered, picked, onChange }: PickProps): ReactNode {
  const t = useTranslations("courses");
  const [topic, setTopic] = useState("");
  const [search, setSearch] = useState("");
  const found = searchBank(bank, { topic, search });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Enter in the search box would otherwise issue the activity.
    <div className="flex flex-col gap-2" onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}>
      <div className="grid grid-cols-2 gap-2">
        <SearchInput label={t("bank.search")} value={search} onChange={setSearch} />
        <TopicSelect bank={bank} value={topic} onChange={setTopic} />
      </div>
      <div className="max-h-64 divide-y overflow-y-auto rounded-lg border">
        {found.slice(0, MAX_LISTED).map((filed) => (
          <label key={filed.id} className="flex cursor-pointer gap-3 px-3 py-2 has-checked:bg-accent-soft">
            <input
              type="checkbox"
              className="mt-0.5 size-4 shrink-0 accent-accent"
              checked={picked.includes(filed.id)}
              data-testid="pick-question"
              onChange={({ target }) =>
                onChange(target.checked ? [...picked, filed.id] : picked.filter((id) => id !== filed.id))
              }
            />
            <QuestionLine
              question={covered ? { ...filed.question, correct: [] } : filed.question}
              topic={filed.topic}
            />
          </label>
        ))}
        {found.length === 0 && <p className="p-3 text-muted">{t("bank.noMatch")}</p>}
        {found.length > MAX_LISTED && <p className="p-3 text-muted">{t("issue.narrow")}</p>}
      </div>
      <p role="status" className="text-muted text-xs">
        {t("issue.picked", { count: picked.length })}
      </p>
    </div>
  );
}

export function DrawQuestions({
  bank,
  topic,
  onChange,
}: {
  bank: Filed[];
  topic: string;
  onChange: (topic: string) => void;
}): ReactNode {
  const t = useTranslations("courses");
  const available = searchBank(bank, { topic, search: "" }).length;
  return (
    <div className="grid grid-cols-2 gap-4">
      <Field label={t("bank.topic")}>
        <TopicSelect bank={bank} value={topic} onChange={onChange} />
      </Field>
      <Field label={t("issue.count")} hint={t("issue.available", { count: available })}>
        <Input
          key={topic}
          name="count"
          type="number"
          required
          min={1}
          max={Math.min(available, MAX_ACTIVITY_QUESTIONS)}
          defaultValue={Math.min(available, 5)}
          data-testid="draw-count"
        />
      </Field>
    </div>
  );
}
