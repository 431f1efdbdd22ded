import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { unitPath } from "@/people/units/unit-tree";
import { Card } from "@/ui/card";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import { COUNT_COLUMNS, countCells, ResponseBar } from "../response-bar";
import type { Campaign } from "../status-badge";

/** The campaign's units in the order of the tree, named by their paths, since two may share a name. */
export function useCampaignUnits({ units }: Campaign): Campaign["units"] {
  const tree = useQuery(useTRPC().unit.list.queryOptions()).data;
  if (!tree) return units;
  return tree.flatMap(({ id }) =>
    units
      .filter((unit) => unit.id === id)
      .map((unit) => ({ ...unit, name: unitPath(tree, id).replace(/^( › )+/, "") })),
  );
}

export function UnitsCard({ campaign }: { campaign: Campaign }): ReactNode {
  const t = useTranslations("campaigns");
  const { count } = useFormat();
  const units = useCampaignUnits(campaign);
  const ofClasses = campaign.audience === "classes";
  const table = () => ({
    columns: (["unit", "forms", ...COUNT_COLUMNS] as const).map((column) => t(`columns.${column}`)),
    rows: units.map((unit) => [unit.name, unit.forms, ...countCells(unit)]),
  });
  return (
    <Card
      title={t("details.byUnit")}
      actions={<TableDownload name="response-by-unit" table={table} data-testid="download-units" />}
    >
      <Table label={t("details.byUnit")} data-testid="campaign-units">
        <thead>
          <tr>
            <Th>{t("columns.unit")}</Th>
            {ofClasses && (
              <Th numeric className="pr-10 max-sm:hidden">
                {t("columns.forms")}
              </Th>
            )}
            <Th className="w-2/5">{t("columns.response")}</Th>
          </tr>
        </thead>
        <tbody>
          {units.map((unit) => (
            <tr key={unit.id}>
              <Th scope="row">{unit.name}</Th>
              {ofClasses && (
                <Td numeric className="pr-10 max-sm:hidden">
                  {count(unit.forms)}
                </Td>
              )}
              <Td>
                <ResponseBar counts={unit} />
              </Td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
