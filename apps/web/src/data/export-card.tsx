import { useMutation, useQuery } from "@tanstack/react-query";
import { DEFAULT_FRAMEWORK, FRAMEWORK_IDS } from "@teachline/domain/frameworks";
import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC, useTRPCClient } from "@/api/trpc";
import { downloadCsv } from "@/browser/download";
import { oneOf } from "@/browser/use-url-filters";
import { UnitSelect } from "@/people/units/unit-select";
import { useSession } from "@/session/use-session";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Field, Input, Select } from "@/ui/field";
import { Form } from "@/ui/form";
import { ErrorNotice } from "@/ui/notice";
import { Segmented } from "@/ui/segmented";

const EXPORTS = ["scores", "evidence", "keywords"] as const;

export function ExportCard(): ReactNode {
  const t = useTranslations("data.export");
  const common = useTranslations("common");
  const client = useTRPCClient();
  const { today } = useSession();
  const units = useQuery(useTRPC().unit.list.queryOptions()).data ?? [];
  const [table, setTable] = useState<(typeof EXPORTS)[number]>("scores");

  async function save(text: (name: string) => string): Promise<void> {
    const unit = units.find(({ id }) => String(id) === text("unit"));
    const scope = { unitId: unit?.id };
    const framework = oneOf(text("framework"), FRAMEWORK_IDS);
    const { csv } = await {
      scores: () => client.export.scores.mutate({ ...scope, framework, asOf: text("asOf") }),
      evidence: () => client.export.evidence.mutate(scope),
      keywords: () => client.export.keywords.mutate(),
    }[table]();
    downloadCsv(`${[table, framework, unit?.name, text("asOf") || today].filter(Boolean).join("-")}.csv`, csv);
  }
  const saving = useMutation({ mutationFn: save });

  return (
    <Card title={t("title")} description={t("description")}>
      <Form onSubmit={(text) => saving.mutate(text)}>
        <Segmented
          label={t("table")}
          testId="export"
          className="sm:self-start"
          options={EXPORTS.map((value) => ({ value, label: t(`tables.${value}`) }))}
          value={table}
          onChange={setTable}
        />
        <p className="text-muted">{t(`holds.${table}`)}</p>
        {table !== "keywords" && (
          <div className="grid gap-4 sm:grid-cols-3">
            <Field label={t("unit")}>
              <UnitSelect name="unit" units={units} wholeLabel={t("everyone")} />
            </Field>
            {table === "scores" && (
              <>
                <Field label={common("framework")}>
                  <Select name="framework" defaultValue={DEFAULT_FRAMEWORK.id}>
                    {FRAMEWORK_IDS.map((id) => (
                      <option key={id} value={id}>
                        {common(`frameworks.${id}`)}
                      </option>
                    ))}
                  </Select>
                </Field>
                <Field label={t("asOf")}>
                  <Input name="asOf" type="date" required min="1990-01-01" max={today} defaultValue={today} />
                </Field>
              </>
            )}
          </div>
        )}
        <ErrorNotice error={saving.error} />
        <Button type="submit" className="self-start" pending={saving.isPending} data-testid="export-download">
          {!saving.isPending && <Download />}
          {t("download")}
        </Button>
      </Form>
    </Card>
  );
}
