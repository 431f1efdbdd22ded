import type { Localized } from "@teachline/domain/locale";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { errorData, isRefused } from "@/api/errors";
import { useErrorText } from "@/api/use-error-text";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import type { Tone } from "@/ui/tone";

export function Notes({ notes, tone = "warning" }: { notes: Localized[]; tone?: Tone }): ReactNode {
  const format = useFormat();
  return notes.map((note) => (
    <Notice key={note.en} tone={tone} data-testid={tone === "negative" ? "problem" : "note"}>
      {format.text(note)}
    </Notice>
  ));
}

type AnswerViewProps<Data> = Parameters<typeof QueryView<Data>>[0];

/** A refusal here has a line for each fault of the data. Only a full queue is worth trying again. */
export function AnswerView<Data>(props: AnswerViewProps<Data>): ReactNode {
  const errorText = useErrorText();
  const t = useTranslations("common");
  const { error, refetch } = props.query;
  if (!isRefused(error)) return <QueryView {...props} />;
  return (
    <Notice tone="negative" data-testid="problem">
      <ul className="flex flex-col gap-1.5">
        {[...new Set(errorText(error).split("\n"))].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {errorData(error)?.code === "TOO_MANY_REQUESTS" && (
        <Button size="small" className="mt-2" onClick={() => refetch()}>
          {t("retry")}
        </Button>
      )}
    </Notice>
  );
}
