import { useMutation } from "@tanstack/react-query";
import { SUBMISSION_KINDS, SUBMISSION_LIMITS, type SubmissionKind } from "@teachline/domain/assessment";
import { KEYWORDS } from "@teachline/domain/keywords";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ChangeEvent, type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useUrlFilters } from "@/browser/use-url-filters";
import { DraftStatus } from "@/forms/draft/draft-status";
import { useDraft } from "@/forms/draft/use-draft";
import { ignoreEnter } from "@/forms/instrument/instrument-form";
import { SaveFailure } from "@/forms/instrument/save-failure";
import { KeywordListField } from "@/instruments/keyword-list-field";
import { useSession } from "@/session/use-session";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Field, Input, Textarea } from "@/ui/field";
import { Form } from "@/ui/form";
import { Notice } from "@/ui/notice";
import { Segmented } from "@/ui/segmented";
import { useToast } from "@/ui/toast";
import { useRefreshAssessments } from "../use-assessments";

const BLANK = { title: "", note: "", url: "", issuer: "", issuedOn: "" };
const MEGABYTES = SUBMISSION_LIMITS.fileBytes / 2 ** 20;

export function SubmitForm(): ReactNode {
  const t = useTranslations("assessments");
  const router = useRouter();
  const toast = useToast();
  const refresh = useRefreshAssessments();
  const { today } = useSession();
  const [{ keyword }] = useUrlFilters({ keyword: "" });
  const draft = useDraft(`submission:${keyword}`, {
    ...BLANK,
    kind: "courseware" as SubmissionKind,
    keywords: KEYWORDS.some(({ id }) => id === keyword) ? [keyword] : [],
  });
  const { kind, keywords } = draft.values;
  const [file, setFile] = useState<File>();
  const [tried, setTried] = useState(false);
  const tooLarge = file && file.size > SUBMISSION_LIMITS.fileBytes;
  const submit = useMutation(
    useTRPC().assessment.submit.mutationOptions({
      onSuccess({ id }) {
        draft.discard();
        toast(t("submit.done"));
        router.replace(`/assessments/submissions/${id}`);
        void refresh();
      },
    }),
  );
  const busy = submit.isPending || submit.isSuccess;

  function send(id: string): void {
    setTried(true);
    if (keywords.length === 0 || tooLarge) return;
    const form = new FormData();
    form.set("details", JSON.stringify({ id, ...draft.values }));
    if (file) form.set("file", file);
    submit.mutate(form);
  }

  function chooseKind(chosen: SubmissionKind): void {
    if (chosen === "link") setFile(undefined);
    draft.edit({ kind: chosen });
  }

  const bound = (name: keyof typeof BLANK) => ({
    name,
    "data-testid": name,
    value: draft.values[name],
    onChange: (event: ChangeEvent<{ value: string }>) => draft.edit({ [name]: event.target.value }),
  });
  const sendAgain = <Button onClick={() => send(draft.renewId())}>{t("submit.sendAgain")}</Button>;
  return (
    <Card>
      <Form onSubmit={() => send(draft.id)} onKeyDown={ignoreEnter}>
        <fieldset disabled={busy} className="flex min-w-0 flex-col gap-4">
          <Segmented
            label={t("columns.kind")}
            testId="kind"
            className="sm:self-start"
            options={SUBMISSION_KINDS.map((value) => ({ value, label: t(`kinds.${value}`) }))}
            value={kind}
            onChange={chooseKind}
          />
          <Field label={t("columns.title")}>
            <Input required maxLength={200} {...bound("title")} />
          </Field>
          {kind === "link" ? (
            <Field key="link" label={t("kinds.link")} hint={t("submit.linkHint")}>
              <Input required type="url" maxLength={2000} placeholder="https://" {...bound("url")} />
            </Field>
          ) : (
            <Field
              label={t("submit.file")}
              hint={t("submit.fileHint", { megabytes: MEGABYTES })}
              error={tooLarge && t("submit.tooLarge", { megabytes: MEGABYTES })}
            >
              <Input
                required
                type="file"
                className="py-2 file:mr-3 file:font-medium file:text-accent"
                data-testid="file"
                onChange={(event) => setFile(event.target.files?.[0])}
              />
            </Field>
          )}
          {kind === "certificate" && (
            <div className="grid gap-4 sm:grid-cols-[2fr_1fr]">
              <Field label={t("submit.issuer")}>
                <Input required maxLength={200} {...bound("issuer")} />
              </Field>
              <Field label={t("submit.issuedOn")}>
                <Input required type="date" min="1990-01-01" max={today} {...bound("issuedOn")} />
              </Field>
            </div>
          )}
          <KeywordListField
            label={t("submit.keywords")}
            hint={t("submit.keywordsHint", { max: SUBMISSION_LIMITS.keywords })}
            max={SUBMISSION_LIMITS.keywords}
            value={keywords}
            onChange={(chosen) => draft.edit({ keywords: chosen })}
            error={tried && !busy && keywords.length === 0 && t("submit.keywordsMissing")}
          />
          <Field label={t("submit.note")} hint={t("submit.noteHint")}>
            <Textarea maxLength={SUBMISSION_LIMITS.textChars} {...bound("note")} />
          </Field>
          <Notice data-testid="readers">{t("submit.readers")}</Notice>
          {submit.error && (
            <SaveFailure error={submit.error} conflict={{ text: t("submit.conflict"), actions: sendAgain }} />
          )}
          <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
            <Button type="submit" variant="primary" className="max-sm:w-full" pending={busy} data-testid="send">
              {t("submit.title")}
            </Button>
            {draft.keptIn && <DraftStatus stored={draft.keptIn === "storage"} onDiscard={draft.discard} />}
          </div>
        </fieldset>
      </Form>
    </Card>
  );
}
