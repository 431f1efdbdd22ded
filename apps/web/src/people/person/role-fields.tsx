import { ROLES, type Role } from "@teachline/domain/roles";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Checkbox } from "@/ui/field";
import { UnitSelect } from "../units/unit-select";
import type { Unit } from "../units/unit-tree";
import { headedUnitIds, type Person } from "./person";

type PlainRole = Exclude<Role, "head">;
const PLAIN_ROLES = ROLES.filter((role) => role !== "head");

export function readRoles(data: FormData): { roles: PlainRole[]; headOf: number[] } {
  return {
    roles: PLAIN_ROLES.filter((role) => data.has(role)),
    headOf: data.getAll("headOf").filter(Boolean).map(Number),
  };
}

export function RoleFields({ units, person }: { units: Unit[]; person?: Person }): ReactNode {
  const t = useTranslations("people.roles");
  const roleName = useTranslations("common.roles");
  const [headOf, setHeadOf] = useState(person ? headedUnitIds(person) : []);
  return (
    <>
      <fieldset className="flex flex-col gap-1.5">
        <legend className="mb-1.5 font-medium">{t("legend")}</legend>
        {PLAIN_ROLES.map((role) => (
          <Checkbox
            key={role}
            name={role}
            defaultChecked={person ? person.grants.some((grant) => grant.role === role) : role === "teacher"}
            label={
              <span>
                {roleName(role)}
                <span className="block text-muted text-xs">{t(role)}</span>
              </span>
            }
          />
        ))}
      </fieldset>
      {person?.unitId !== null && (
        <fieldset className="flex min-w-0 flex-col gap-1.5">
          <legend className="mb-1.5 font-medium">{t("headOf")}</legend>
          {[...headOf, 0].map((unitId, place) => (
            <UnitSelect
              // biome-ignore lint/suspicious/noArrayIndexKey: a select must keep the focus while its value changes.
              key={place}
              name="headOf"
              aria-label={t("headOf")}
              units={units}
              exceptIds={headOf.filter((other) => other !== unitId)}
              prompt={t(unitId || headOf.length === 0 ? "noUnit" : "addUnit")}
              value={unitId || ""}
              onChange={(event) => setHeadOf(headOf.toSpliced(place, 1, Number(event.target.value)).filter(Boolean))}
              data-testid="head-of"
            />
          ))}
          <p className="text-muted text-xs">{t("head")}</p>
        </fieldset>
      )}
    </>
  );
}
