import { ROLES } from "@teachline/domain/roles";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Notice } from "@/ui/notice";
import { Table, Td, Th } from "@/ui/table";
import { type Unit, unitPath } from "../units/unit-tree";

type Merge = Outputs["merge"]["preview"];

const SIDES = ["kept", "other", "merged"] as const;
const DETAILS = ["name", "staffId", "email", "unit", "roles", "account"] as const;
const COUNTS = ["ratings", "actions", "feedback", "classes", "sheets"] as const;

export function MergePreview({ units, merge }: { units: Unit[]; merge: Merge }): ReactNode {
  const t = useTranslations("rosters.merge");
  const accounts = useTranslations("people.list.accounts");
  const roleName = useTranslations("common.roles");
  const format = useFormat();
  const { kept, other, doubled, selfRated, reportsSetAside } = merge;

  function cell(person: Merge["kept"], row: (typeof DETAILS | typeof COUNTS)[number]): string | null {
    if (row === "unit") return person.unitId === null ? accounts("left") : unitPath(units, person.unitId);
    if (row === "account") return accounts(person.account);
    if (row === "roles") {
      const held = ROLES.filter((role) => person.grants.some((grant) => grant.role === role));
      return held.map((role) => roleName(role)).join(" · ");
    }
    const value = person[row];
    return typeof value === "number" ? format.count(value) : value;
  }

  const notes = [
    t("alias", { staffId: other.staffId }),
    doubled > 0 && t("doubled", { count: doubled }),
    selfRated > 0 && t("selfRated", { count: selfRated }),
    reportsSetAside > 0 && t("reports", { count: reportsSetAside }),
    other.account === "active" && t(kept.account === "active" ? "twoAccounts" : "movedAccount"),
  ].filter((note) => note !== false);

  return (
    <>
      <Table
        label={t("table")}
        className="table-fixed max-sm:text-xs [&_tbody_tr>*]:py-1.5 max-sm:[&_tr>*]:px-1"
        data-testid="merge-preview"
      >
        <thead>
          <tr>
            <td className="max-sm:w-14" />
            {SIDES.map((side) => (
              <Th key={side}>{t(side)}</Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...DETAILS, ...COUNTS.filter((row) => kept[row] + other[row] > 0)].map((row) => (
            <tr key={row}>
              <Th scope="row" className="font-normal text-muted">
                {t(`rows.${row}`)}
              </Th>
              {SIDES.map((side) => (
                <Td key={side} className={side === "merged" ? "wrap-anywhere font-medium" : "wrap-anywhere"}>
                  {cell(merge[side], row) || "–"}
                </Td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <ul className="list-disc pl-5 text-muted">
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      <Notice tone="warning">{t("final")}</Notice>
    </>
  );
}
