import { INTERVIEW_SCALE } from "@teachline/domain/interview";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";

export function RatingScale({ open }: { open?: boolean }): ReactNode {
  const t = useTranslations("interviews.rate");
  const { text } = useFormat();
  return (
    <details open={open} className="rounded-lg bg-sunken px-3 py-2">
      <summary className="cursor-pointer py-1 font-medium">{t("scale")}</summary>
      <dl className="my-2 grid grid-cols-[auto_1fr] gap-x-4 gap-y-1.5">
        {INTERVIEW_SCALE.map(({ score, label, descriptor }) => (
          <div key={score} className="contents">
            <dt className="font-medium">{`${score} ${text(label)}`}</dt>
            <dd>{text(descriptor)}</dd>
          </div>
        ))}
      </dl>
      <p className="mb-1 text-muted text-xs">{t("weightHint")}</p>
    </details>
  );
}
