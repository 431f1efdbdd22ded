import { SELF_ASSESSMENT } from "@teachline/domain/instruments";
import { Clock, Eye, Lock } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";

export function BeforeYouBegin(): ReactNode {
  const t = useTranslations("forms.self");
  const { text } = useFormat();
  const points = [
    { Icon: Clock, words: text(SELF_ASSESSMENT.introduction) },
    { Icon: Lock, words: t("answersPrivate") },
    { Icon: Eye, words: t("levelsSeen") },
  ];
  return (
    <Card title={t("before")}>
      <ul className="flex flex-col gap-3">
        {points.map(({ Icon, words }) => (
          <li key={words} className="flex gap-3">
            <Icon className="mt-0.5 size-4 shrink-0 text-accent" />
            {words}
          </li>
        ))}
      </ul>
    </Card>
  );
}
