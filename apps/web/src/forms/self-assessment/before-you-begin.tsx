import { type Form, textIn } from "@teachline/domain/form/form";
import { Eye, Lock } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card } from "@/ui/card";

export function BeforeYouBegin({ instrument }: { instrument: Form }): ReactNode {
  const t = useTranslations("forms.self");
  const locale = useLocale();
  const points = [
    { Icon: Lock, words: t("answersPrivate") },
    { Icon: Eye, words: t("levelsSeen") },
  ];
  return (
    <Card title={textIn(instrument.title, locale)} description={t("before")}>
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
