import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ActivityKind } from "@teachline/domain/activity/activity";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { Button } from "@/ui/button";
import { Dialog, DialogActions } from "@/ui/dialog";
import { Form } from "@/ui/form";
import { ErrorNotice } from "@/ui/notice";
import { Segmented } from "@/ui/segmented";
import { useToast } from "@/ui/toast";
import { BLANK_QUESTION, tidyQuestion } from "../bank/draft-question";
import { QuestionEditor } from "../bank/question-editor";
import { DrawQuestions, PickQuestions, UsableBank } from "./bank-choice";
import { ClassChoice } from "./class-choice";
import { DetailFields, readDetails } from "./detail-fields";
import { ReadyPolls } from "./ready-polls";

type Source = "none" | "typed" | "picked" | "drawn";

/** Where each kind's questions may come from. The first is the default. */
const SOURCES: Record<ActivityKind, [Source, ...Source[]]> = {
  task: ["none", "typed", "picked", "drawn"],
  poll: ["typed", "picked"],
  question: ["typed", "picked", "drawn"],
  quiz: ["picked", "drawn"],
};

type IssueProps<Kind> = { kind: Kind; courseId: number; onClose: () => void };

export function IssueDialog({ kind, ...rest }: IssueProps<ActivityKind | null>): ReactNode {
  const t = useTranslations("courses.new");
  return (
    <Dialog wide open={kind !== null} onClose={rest.onClose} title={kind && t(kind)}>
      {kind && <IssueForm kind={kind} {...rest} />}
    </Dialog>
  );
}

function IssueForm({ kind, courseId, onClose }: IssueProps<ActivityKind>): ReactNode {
  const t = useTranslations("courses.issue");
  const [trpc, queryClient, router, toast] = [useTRPC(), useQueryClient(), useRouter(), useToast()];
  const [source, setSource] = useState(SOURCES[kind][0]);
  const [question, setQuestion] = useState(BLANK_QUESTION);
  const [picked, setPicked] = useState<number[]>([]);
  const [topic, setTopic] = useState("");
  const [courseIds, setCourseIds] = useState([courseId]);
  const opening = useRef(false);
  const issue = useMutation(
    trpc.activity.issue.mutationOptions({
      async onSuccess(issued, { open }) {
        await queryClient.invalidateQueries(trpc.course.pathFilter());
        onClose();
        const here = issued.find((one) => one.courseId === courseId);
        if (kind === "poll" && open && here) router.push(`/courses/${courseId}/projector?activity=${here.id}`);
        else toast(t(open ? "opened" : "drafted"));
      },
    }),
  );

  function submit(text: (name: string) => string): void {
    issue.mutate({
      ...readDetails(text),
      kind,
      courseIds,
      open: opening.current,
      typed: source === "typed" ? [tidyQuestion(question)] : [],
      questionIds: source === "picked" ? picked : [],
      draw: source === "drawn" && text("count") ? { topic: topic || null, count: Number(text("count")) } : undefined,
    });
  }

  return (
    <Form onSubmit={submit}>
      {kind === "poll" ? (
        <ReadyPolls
          disabled={issue.isPending}
          onPick={(ready) => issue.mutate({ kind, courseIds: [courseId], typed: [ready], open: true })}
        />
      ) : (
        <DetailFields kind={kind} />
      )}
      <div className="flex flex-col gap-3">
        <Segmented
          plain
          label={t("source")}
          testId="source"
          options={SOURCES[kind].map((value) => ({ value, label: t(`sources.${value}`) }))}
          value={source}
          onChange={setSource}
        />
        {source === "none" && <p className="text-muted">{t("noQuestions")}</p>}
        {source === "typed" && <QuestionEditor question={question} onChange={setQuestion} />}
        {(source === "picked" || source === "drawn") && (
          <UsableBank markedOnly={kind === "quiz"}>
            {(bank) =>
              source === "picked" ? (
                <PickQuestions bank={bank} covered={kind === "poll"} picked={picked} onChange={setPicked} />
              ) : (
                <DrawQuestions bank={bank} topic={topic} onChange={setTopic} />
              )
            }
          </UsableBank>
        )}
        {kind === "poll" && source === "picked" && <p className="text-muted text-xs">{t("pollEach")}</p>}
      </div>
      <ClassChoice courseIds={courseIds} onChange={setCourseIds} />
      <div className="sticky -bottom-5 -mx-5 -mb-5 border-t bg-surface px-5 py-3 *:last:mt-0">
        <ErrorNotice className="mb-3" error={issue.error} />
        <DialogActions>
          {/* Enter presses the first: a poll opens, and anything else waits as a draft. */}
          {[kind === "poll", kind !== "poll"].map((open) => (
            <Button
              key={String(open)}
              type="submit"
              variant={open ? "primary" : "secondary"}
              className={open ? "order-last" : undefined}
              disabled={issue.isPending}
              pending={issue.isPending && issue.variables.open === open}
              data-testid={open ? "open-now" : "save-draft"}
              onClick={() => {
                opening.current = open;
              }}
            >
              {t(open ? "openNow" : "saveDraft")}
            </Button>
          ))}
        </DialogActions>
      </div>
    </Form>
  );
}
