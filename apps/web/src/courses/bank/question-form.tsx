import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { Form } from "@/ui/form";
import { FormFooter } from "@/ui/form-footer";
import { Notice } from "@/ui/notice";
import { BLANK_QUESTION, tidyQuestion } from "./draft-question";
import { QuestionEditor } from "./question-editor";
import { TopicField } from "./topic-controls";
import type { Filed } from "./use-bank";

/** Edits a question or, without one, adds one after another. */
export function QuestionForm({
  filed,
  topic,
  onDone,
}: {
  filed?: Filed;
  topic: string;
  onDone: () => void;
}): ReactNode {
  const t = useTranslations("courses.bank");
  const trpc = useTRPC();
  const form = useRef<HTMLFormElement>(null);
  const [question, setQuestion] = useState(filed?.question ?? BLANK_QUESTION);
  const update = useMutation(trpc.questionBank.update.mutationOptions(useSaved(t("saved"), onDone)));
  const add = useMutation(
    trpc.questionBank.add.mutationOptions(
      useSaved(t("saved"), () => {
        const options = question.type === "rating" ? question.options : BLANK_QUESTION.options;
        setQuestion({ ...BLANK_QUESTION, type: question.type, options });
        form.current?.querySelector("textarea")?.focus();
      }),
    ),
  );
  return (
    <Form
      ref={form}
      onSubmit={(text) => {
        const written = { topic: text("topic"), question: tidyQuestion(question) };
        if (filed) update.mutate({ ...written, questionId: filed.id });
        else add.mutate({ questions: [written] });
      }}
    >
      <QuestionEditor question={question} onChange={setQuestion} />
      <TopicField defaultValue={filed?.topic ?? topic} hint={filed && t("frozen")} />
      {add.data && !question.text && <Notice tone="positive">{t("addedOne", { added: add.data.added })}</Notice>}
      <FormFooter mutation={filed ? update : add} label={filed ? undefined : t("saveAndNext")} onCancel={onDone} />
    </Form>
  );
}
