import { useMutation } from "@tanstack/react-query";
import { IMPORT_KINDS } from "@teachline/domain/import-plan";
import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPCClient } from "@/api/trpc";
import { downloadCsv } from "@/browser/download";
import { oneOf } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ErrorNotice } from "@/ui/notice";

const TEMPLATES = ["roster", "teaching", "scores", "logs", "feedback", "catalogue", "training"] as const;

export function GuideCard(): ReactNode {
  const t = useTranslations("data");
  const format = useFormat();
  const client = useTRPCClient();
  const template = useMutation({
    async mutationFn(kind: (typeof TEMPLATES)[number]) {
      const templates = await client.import.templates.query();
      downloadCsv(t("guide.templateFile", { kind: t(`kinds.${kind}`) }), format.text(templates[kind]));
    },
  });
  return (
    <Card title={t("guide.title")} description={t("guide.description")}>
      <ErrorNotice error={template.error} className="mb-3" />
      <ul className="-mb-2.5 divide-y border-t">
        {IMPORT_KINDS.map((kind) => {
          const templateKind = oneOf(kind, TEMPLATES);
          return (
            <li key={kind} className="flex items-start justify-between gap-3 py-2.5">
              <div>
                <h3 className="font-medium">{t(`kinds.${kind}`)}</h3>
                <p className="text-muted">{t(`guide.kinds.${kind}`)}</p>
              </div>
              {templateKind && (
                <Button
                  size="small"
                  aria-label={t("guide.templateOf", { kind: t(`kinds.${kind}`) })}
                  onClick={() => template.mutate(templateKind)}
                  data-testid={`import-template-${kind}`}
                >
                  <Download />
                  {t("guide.template")}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
