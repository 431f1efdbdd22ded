import { SUBMISSION_FILE_PREFIX } from "@teachline/domain/assessment";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Card } from "@/ui/card";
import { type Submission, useKeywordList } from "../use-assessments";

function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <>
      <dt className="text-muted">{label}</dt>
      <dd className="wrap-anywhere whitespace-pre-wrap max-sm:mb-2">{children}</dd>
    </>
  );
}

export function ProofCard({ submission }: { submission: Submission }): ReactNode {
  const t = useTranslations("assessments");
  const format = useFormat();
  const named = useKeywordList();
  const { id, kind, keywords, note, url, issuer, issuedOn, fileName, fileBytes, relation } = submission;
  return (
    <Card
      title={t(`kinds.${kind}`)}
      description={relation !== "teacher" && t(url ? "proof.linkCare" : "proof.fileCare")}
    >
      <dl className="grid gap-x-6 sm:grid-cols-[auto_1fr] sm:gap-y-2">
        {fileName && (
          <Fact label={t("submit.file")}>
            <a href={`${SUBMISSION_FILE_PREFIX}${id}`} download className="link mr-2" data-testid="download-file">
              {fileName}
            </a>
            <span className="text-muted">{t("proof.size", { kilobytes: Math.ceil((fileBytes ?? 0) / 1024) })}</span>
          </Fact>
        )}
        {url && (
          <Fact label={t("kinds.link")}>
            <a href={url} target="_blank" rel="noopener noreferrer" className="link">
              {url}
            </a>
          </Fact>
        )}
        <Fact label={t("submit.issuer")}>{issuer}</Fact>
        <Fact label={t("submit.issuedOn")}>{issuedOn && format.day(issuedOn)}</Fact>
        <Fact label={t("columns.keywords")}>{named(keywords)}</Fact>
        <Fact label={t("proof.note")}>{note}</Fact>
      </dl>
    </Card>
  );
}
