import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Notice } from "@/ui/notice";
import { AdministratorsPage } from "../administrators-page";
import type { Audience } from "./audience-choice";

type AudiencePreviewProps = { audience: Audience; preview: Outputs["campaign"]["preview"] };

export function AudiencePreview({ audience, preview }: AudiencePreviewProps): ReactNode {
  const t = useTranslations("campaigns.create");
  const format = useFormat();
  const { term, overlapping, ...size } = preview;
  if (audience === "teachers" && size.teachers === 0) return <Notice tone="warning">{t("noTeachers")}</Notice>;
  if (audience !== "teachers" && size.classes === 0) {
    return (
      <Notice tone="warning" data-testid="no-teaching">
        <p>{t("noTeaching", { term: format.term(term) })}</p>
        <AdministratorsPage href="/data" />
      </Notice>
    );
  }
  return (
    <Notice tone="accent" data-testid="campaign-preview">
      <p className="font-medium">{t(`preview.${audience}`, size)}</p>
      {overlapping.length > 0 && (
        <p>{t("overlapping", { titles: format.list(overlapping.map((title) => `“${title}”`)) })}</p>
      )}
    </Notice>
  );
}
