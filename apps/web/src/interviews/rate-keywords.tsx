import { useMutation } from "@tanstack/react-query";
import { INTERVIEW_SCALE } from "@teachline/domain/interview";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useDraft } from "@/forms/draft/use-draft";
import { ignoreEnter } from "@/forms/instrument/instrument-form";
import { SaveFailure } from "@/forms/instrument/save-failure";
import { useFormat } from "@/i18n/use-format";
import { KeywordPicker } from "@/instruments/keyword-picker";
import { TargetName } from "@/levels/target-name";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Field } from "@/ui/field";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { useToast } from "@/ui/toast";
import { KeywordGrounds } from "./keyword-grounds";
import { RatingScale } from "./rating-scale";
import { type Interview, useRefreshInterviews } from "./use-interviews";

const LEFT_OUT = 0;

/** The interviewer keeps a keyword by rating it. Nothing is rated for them. */
export function RateKeywords({ interview, onDone }: { interview: Interview; onDone: () => void }): ReactNode {
  const t = useTranslations("interviews.rate");
  const common = useTranslations("common");
  const { text } = useFormat();
  const toast = useToast();
  const refresh = useRefreshInterviews();
  const { id, suggestions } = interview;
  const draft = useDraft(`interview-ratings:${id}`, { scores: interview.ratings });
  const { scores } = draft.values;
  const keywords = [...new Set([...suggestions.map(({ keyword }) => keyword), ...Object.keys(scores)])];
  const kept = Object.entries(scores).filter(([, score]) => score !== LEFT_OUT);
  const [tried, setTried] = useState(false);
  const choices = [
    { score: LEFT_OUT, label: t("leaveOut") },
    ...INTERVIEW_SCALE.map(({ score, label }) => ({ score, label: `${score} ${text(label)}` })),
  ];

  const rate = (keyword: string, score: number): void => draft.edit({ scores: { ...scores, [keyword]: score } });
  function close(): void {
    draft.discard();
    onDone();
  }
  const confirm = useMutation(
    useTRPC().interview.confirm.mutationOptions({
      async onSuccess() {
        await refresh();
        toast(t("confirmed"));
        close();
        scrollTo(0, 0);
      },
    }),
  );
  function submit(): void {
    setTried(true);
    if (kept.length > 0) confirm.mutate({ id, ratings: Object.fromEntries(kept) });
  }

  return (
    <Card title={t("title")} description={t("description")}>
      <Form onSubmit={submit} onKeyDown={ignoreEnter}>
        <fieldset disabled={confirm.isPending} className="flex min-w-0 flex-col gap-4">
          <RatingScale open />
          {suggestions.length === 0 && <Notice>{t("noSuggestions")}</Notice>}
          {keywords.map((keyword) => (
            <fieldset key={keyword} className="min-w-0 border-b pb-4" data-testid={`keyword-${keyword}`}>
              <legend className="font-semibold">
                <TargetName id={keyword} />
              </legend>
              <KeywordGrounds suggestion={suggestions.find((suggestion) => suggestion.keyword === keyword)} />
              <div className="mt-3 grid grid-cols-3 gap-1.5 md:grid-cols-6">
                {choices.map(({ score, label }) => (
                  <label
                    key={score}
                    className={clsx(
                      "relative flex min-h-11 cursor-pointer items-center justify-center rounded-lg border px-1 text-center text-xs",
                      "has-focus-visible:outline-2 has-focus-visible:outline-accent has-focus-visible:outline-offset-2 has-checked:font-medium sm:text-sm",
                      score === LEFT_OUT
                        ? "has-checked:border-line-strong has-checked:bg-sunken"
                        : "has-checked:border-accent has-checked:bg-accent has-checked:text-on-accent",
                    )}
                  >
                    <input
                      type="radio"
                      name={keyword}
                      className="absolute inset-0 size-full cursor-pointer appearance-none outline-none"
                      checked={(scores[keyword] ?? LEFT_OUT) === score}
                      data-testid={`rate-${keyword}-${score}`}
                      onChange={() => rate(keyword, score)}
                    />
                    {label}
                  </label>
                ))}
              </div>
            </fieldset>
          ))}
          <Field label={t("add")} className="max-w-md">
            <KeywordPicker exclude={keywords} onPick={(keyword) => rate(keyword, LEFT_OUT)} />
          </Field>
          {tried && kept.length === 0 && <Notice tone="negative">{t("rateOne")}</Notice>}
          {confirm.error && <SaveFailure error={confirm.error} />}
          <div className="flex flex-wrap gap-2">
            <Button type="submit" variant="primary" pending={confirm.isPending} data-testid="confirm-interview">
              {t("confirm", { count: kept.length })}
            </Button>
            {interview.confirmed && <Button onClick={close}>{common("cancel")}</Button>}
          </div>
        </fieldset>
      </Form>
    </Card>
  );
}
