import { useMutation, useQueryClient } from "@tanstack/react-query";
import { MAX_PASTED_QUESTIONS } from "@teachline/domain/activity/activity";
import { readQuestions } from "@teachline/domain/activity/read-questions";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { DialogActions } from "@/ui/dialog";
import { Field, Textarea } from "@/ui/field";
import { Form } from "@/ui/form";
import { ErrorNotice, Notice } from "@/ui/notice";
import { useToast } from "@/ui/toast";
import { QuestionLine } from "./question-line";
import { TopicField } from "./topic-controls";

export function PasteForm({ topic: firstTopic, onDone }: { topic: string; onDone: () => void }): ReactNode {
  const t = useTranslations("courses.paste");
  const common = useTranslations("common");
  const [format, trpc, queryClient, toast] = [useFormat(), useTRPC(), useQueryClient(), useToast()];
  const box = useRef<HTMLTextAreaElement>(null);
  const [pasted, setPasted] = useState("");
  const [topic, setTopic] = useState(firstTopic);
  const { questions, problems } = useMemo(() => readQuestions(pasted), [pasted]);
  const tooMany = questions.length > MAX_PASTED_QUESTIONS;
  const add = useMutation(
    trpc.questionBank.add.mutationOptions({
      async onSuccess(counts) {
        await queryClient.invalidateQueries(trpc.questionBank.pathFilter());
        onDone();
        toast(t("added", counts));
      },
    }),
  );

  function goTo(line: number): void {
    const start = pasted.split("\n", line - 1).reduce((length, text) => length + text.length + 1, 0);
    // Focusing scrolls to the caret, but only to one that is already there.
    box.current?.setSelectionRange(start, start);
    box.current?.focus();
    box.current?.setSelectionRange(start, `${pasted}\n`.indexOf("\n", start));
  }

  return (
    <Form
      onSubmit={() =>
        add.mutate({ questions: questions.map((one) => ({ question: one.question, topic: one.topic || topic })) })
      }
    >
      <Field label={t("label")} hint={t("format")}>
        <Textarea
          ref={box}
          rows={10}
          value={pasted}
          placeholder={t("example")}
          data-autofocus
          data-testid="pasted"
          onChange={(event) => setPasted(event.target.value)}
        />
      </Field>
      <TopicField value={topic} hint={t("topicHint")} onChange={(event) => setTopic(event.target.value)} />
      {problems.length > 0 && (
        <Notice tone="warning" data-testid="paste-problems">
          <ul>
            {problems.map(({ line, text }) => (
              <li key={line}>
                <button type="button" className="mr-2 min-h-6 font-medium underline" onClick={() => goTo(line)}>
                  {t("line", { line })}
                </button>
                {format.text(text)}
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {tooMany && <Notice tone="warning">{t("tooMany", { max: MAX_PASTED_QUESTIONS })}</Notice>}
      <ErrorNotice error={add.error} />
      <div className="-mt-5">
        <DialogActions>
          <Button onClick={onDone}>{common("cancel")}</Button>
          <Button
            type="submit"
            variant="primary"
            pending={add.isPending}
            disabled={questions.length === 0 || problems.length > 0 || tooMany}
            data-testid="submit"
          >
            {t("add", { count: questions.length })}
          </Button>
        </DialogActions>
      </div>
      {questions.length > 0 && (
        <section>
          <h3 className="font-semibold">{t("preview")}</h3>
          <ol className="divide-y" data-testid="paste-preview">
            {questions.map((one) => (
              <li key={one.line} className="py-2">
                <QuestionLine question={one.question} topic={one.topic || topic} />
              </li>
            ))}
          </ol>
        </section>
      )}
    </Form>
  );
}
