import { useQuery } from "@tanstack/react-query";
import { earlier } from "@teachline/domain/calendar";
import { DEFAULT_FRAMEWORK, FRAMEWORK_IDS } from "@teachline/domain/frameworks";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC, useTRPCClient } from "@/api/trpc";
import { oneOf } from "@/browser/use-url-filters";
import { UnitSelect } from "@/people/units/unit-select";
import { useSession } from "@/session/use-session";
import { Card } from "@/ui/card";
import { Field, Input, Select } from "@/ui/field";
import { Segmented } from "@/ui/segmented";
import { TableDownload } from "@/ui/table-download";

const EXPORTS = ["scores", "evidence", "keywords"] as const;

export function ExportCard(): ReactNode {
  const t = useTranslations("data.export");
  const common = useTranslations("common");
  const client = useTRPCClient();
  const { today } = useSession();
  const units = useQuery(useTRPC().unit.list.queryOptions()).data ?? [];
  const [table, setTable] = useState<(typeof EXPORTS)[number]>("scores");
  const [unitId, setUnitId] = useState("");
  const [framework, setFramework] = useState(DEFAULT_FRAMEWORK.id);
  const [chosenDay, setChosenDay] = useState(today);
  const unit = units.find(({ id }) => String(id) === unitId);
  const asOf = earlier(chosenDay || today, today);
  const { named, load } = {
    scores: {
      named: [framework, unit?.name, asOf],
      load: () => client.export.scores.mutate({ unitId: unit?.id, framework, asOf }),
    },
    evidence: { named: [unit?.name, today], load: () => client.export.evidence.mutate({ unitId: unit?.id }) },
    keywords: { named: [today], load: () => client.export.keywords.mutate() },
  }[table];

  return (
    <Card title={t("title")} description={t("description")}>
      <div className="flex flex-col gap-4">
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
              <UnitSelect
                value={unitId}
                onChange={({ target }) => setUnitId(target.value)}
                units={units}
                wholeLabel={t("everyone")}
              />
            </Field>
            {table === "scores" && (
              <>
                <Field label={common("framework")}>
                  <Select
                    value={framework}
                    onChange={({ target }) => setFramework(oneOf(target.value, FRAMEWORK_IDS) ?? framework)}
                  >
                    {FRAMEWORK_IDS.map((id) => (
                      <option key={id} value={id}>
                        {common(`frameworks.${id}`)}
                      </option>
                    ))}
                  </Select>
                </Field>
                <Field label={t("asOf")}>
                  <Input
                    type="date"
                    min="1990-01-01"
                    max={today}
                    value={chosenDay}
                    onChange={({ target }) => setChosenDay(target.value)}
                  />
                </Field>
              </>
            )}
          </div>
        )}
        <TableDownload
          key={table}
          label={t(`tables.${table}`)}
          name={[table, ...named].filter(Boolean).join("-")}
          table={load}
          data-testid="export-download"
        />
      </div>
    </Card>
  );
}
