import { useMutation } from "@tanstack/react-query";
import { MAX_NOTE_LENGTH } from "@teachline/domain/observation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { useDraft } from "@/forms/draft/use-draft";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Field, Textarea } from "@/ui/field";
import { Form } from "@/ui/form";
import { ErrorNotice } from "@/ui/notice";

type ReplyCardProps = { id: string; reply: { text: string; writtenAt: string } | null; mayReply: boolean };

export function ReplyCard({ id, reply, mayReply }: ReplyCardProps): ReactNode {
  const t = useTranslations("observations.record");
  const common = useTranslations("common");
  const { instant } = useFormat();
  const draft = useDraft(`reply:${id}`, { text: reply?.text ?? "" });
  const send = useMutation(useTRPC().observation.reply.mutationOptions(useSaved(t("replySent"), draft.discard)));
  const { text } = draft.values;

  if (mayReply && (!reply || draft.keptIn)) {
    return (
      <Card className="print:hidden">
        <Form onSubmit={() => send.mutate({ id, text })}>
          <Field label={t("yourReply")} hint={t("replyHint")}>
            <Textarea
              rows={4}
              data-testid="reply-text"
              maxLength={MAX_NOTE_LENGTH}
              readOnly={send.isPending}
              value={text}
              onChange={(event) => draft.edit({ text: event.target.value })}
            />
          </Field>
          <ErrorNotice error={send.error} />
          <div className="flex gap-2">
            <Button
              type="submit"
              variant="primary"
              data-testid="send-reply"
              disabled={!text.trim()}
              pending={send.isPending}
            >
              {t("sendReply")}
            </Button>
            {reply && <Button onClick={draft.discard}>{common("cancel")}</Button>}
          </div>
        </Form>
      </Card>
    );
  }
  return (
    <Card
      title={t("reply")}
      description={reply && instant(reply.writtenAt)}
      data-testid="reply"
      actions={
        mayReply && (
          <Button size="small" data-testid="edit-reply" onClick={() => draft.edit({})}>
            {t("editReply")}
          </Button>
        )
      }
    >
      {reply ? (
        <p className="wrap-break-word whitespace-pre-wrap">{reply.text}</p>
      ) : (
        <p className="text-muted">{t("noReply")}</p>
      )}
    </Card>
  );
}
