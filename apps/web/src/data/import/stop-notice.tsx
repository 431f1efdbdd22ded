import type { Stop } from "@teachline/domain/import-plan";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import type { Change } from "./choices";

type StopNoticeProps = { stop: Stop; onChange: (change: Change) => void; onShow: () => void };

/** Why the reading stopped. A stop that a choice settles is a question, and not a failure. */
export function StopNotice({ stop: { text, need, looksLike }, onChange, onShow }: StopNoticeProps): ReactNode {
  const t = useTranslations("data");
  const format = useFormat();
  return (
    <Notice tone={need ? "warning" : "negative"} data-testid="import-stop">
      <p className="font-medium">{t(`stop.${need?.choice ?? "unreadable"}`)}</p>
      <p className="wrap-anywhere">{format.text(text)}</p>
      <div className="mt-2 flex flex-wrap gap-2 empty:hidden">
        {looksLike && (
          <Button size="small" onClick={() => onChange(looksLike)} data-testid="import-read-as">
            {t("stop.readAs", { kind: t(`kinds.${looksLike.kind}`) })}
          </Button>
        )}
        {need?.choice === "kind" &&
          need.kinds.map((kind) => (
            <Button key={kind} size="small" onClick={() => onChange({ kind })} data-testid={`import-as-${kind}`}>
              {t(`kinds.${kind}`)}
            </Button>
          ))}
        {need && need.choice !== "kind" && (
          <Button size="small" onClick={onShow} data-testid="import-show-choice">
            {t("stop.show")}
          </Button>
        )}
      </div>
    </Notice>
  );
}
