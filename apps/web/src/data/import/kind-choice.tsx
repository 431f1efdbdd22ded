import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPCClient } from "@/api/trpc";
import { downloadCsv } from "@/browser/download";
import { Button } from "@/ui/button";
import { ErrorNotice } from "@/ui/notice";
import { Segmented } from "@/ui/segmented";
import { Code } from "../code";
import { KINDS, type Kind } from "./upload";

export function KindChoice({ kind, onChange }: { kind: Kind; onChange: (kind: Kind) => void }): ReactNode {
  const t = useTranslations("data");
  const client = useTRPCClient();
  const template = useMutation({
    mutationFn: async () => downloadCsv(`${kind}-template.csv`, (await client.import.templates.query())[kind].en),
  });
  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Segmented
          label={t("import.kind")}
          testId="import-kind"
          className="max-sm:grow"
          options={KINDS.map((value) => ({ value, label: t(`kinds.${value}`) }))}
          value={kind}
          onChange={onChange}
        />
        <Button size="small" onClick={() => template.mutate()} data-testid="import-template">
          <Download />
          {t("import.template")}
        </Button>
      </div>
      <p className="max-w-3xl text-muted leading-relaxed">
        {t.rich(`import.columns.${kind}`, {
          c: (column) => <Code>{column}</Code>,
        })}
      </p>
      <ErrorNotice error={template.error} />
    </div>
  );
}
