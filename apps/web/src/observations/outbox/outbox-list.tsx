import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { v4 as newId } from "uuid";
import { draftKey, readDraft, writeDraft } from "@/forms/draft/draft-store";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Button } from "@/ui/button";
import { ConfirmButton } from "@/ui/confirm";
import { Notice } from "@/ui/notice";
import { draftName, type Sheet, showSheet } from "../sheet/sheet";
import type { Unsent } from "./outbox-store";
import { useOutbox } from "./use-outbox";

/** What has become of each saved sheet: waiting, refused or, for the latest, sent. */
export function OutboxList({ withSent }: { withSent: boolean }): ReactNode {
  const t = useTranslations("observations.outbox");
  const { day, facts, text } = useFormat();
  const { unsent, sent, offline, fragile } = useOutbox();
  const about = ({ values }: Unsent): string => facts(values.teacher.name, day(values.day));
  const latest = withSent && unsent.length === 0 && sent[0];
  return (
    <div aria-live="polite" className="flex flex-col gap-3 empty:sr-only">
      {latest && (
        <Notice tone="positive" data-testid="saved">
          <p className="font-medium">{t("sent")}</p>
          <Link href={`/observations/${latest.id}`} className="underline">
            {about(latest)}
          </Link>
        </Notice>
      )}
      {unsent.map((sheet) =>
        sheet.values.refused ? (
          <Notice key={sheet.id} tone="negative" data-testid="refused">
            <p className="font-medium">{t("refused", { about: about(sheet) })}</p>
            <p>{text(sheet.values.refused.text)}</p>
            <WaysOn sheet={sheet} />
          </Notice>
        ) : (
          <Notice key={sheet.id} tone={offline ? "warning" : "neutral"} data-testid={offline ? "waiting" : "sending"}>
            <p className="font-medium">{t(offline ? "waiting" : "sending", { about: about(sheet) })}</p>
            {offline && <p>{t(fragile ? "fragile" : "waitingText")}</p>}
          </Notice>
        ),
      )}
    </div>
  );
}

function WaysOn({ sheet }: { sheet: Unsent }): ReactNode {
  const t = useTranslations("observations.outbox");
  const { outbox } = useOutbox();
  const { refused, assignment, teacher } = sheet.values;
  const editsKey = draftKey(useSession().person.id, draftName(sheet.id));

  function discard(): void {
    outbox.remove(sheet.id);
    writeDraft(editsKey, null);
  }

  /** With any changes that were made to it since, saved or not. */
  function sendSeparately(): void {
    const values = readDraft<Sheet>(editsKey)?.values ?? sheet.values;
    discard();
    outbox.put({
      id: refused?.idTaken ? newId() : sheet.id,
      values: { ...values, teacher: values.teacher ?? teacher, assignment: null, refused: undefined },
    });
  }

  return (
    <div className="mt-3 mb-1 flex flex-wrap gap-2">
      <Button data-testid="open-unsent" onClick={() => showSheet(sheet.id)}>
        {t("open")}
      </Button>
      {(assignment || refused?.idTaken) && (
        <Button data-testid="send-as-drop-in" onClick={sendSeparately}>
          {t("asDropIn")}
        </Button>
      )}
      <ConfirmButton
        label={t("discard")}
        title={t("discardTitle")}
        variant="danger"
        testId="discard-unsent"
        onConfirm={discard}
      >
        <p>{t("discardText")}</p>
      </ConfirmButton>
    </div>
  );
}
