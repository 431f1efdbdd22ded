import { ROLES, type Role } from "@teachline/domain/roles";
import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { Checkbox, Field } from "@/ui/field";
import { UnitSelect } from "../units/unit-select";
import { type Unit, unitPath } from "../units/unit-tree";
import { headedUnitIds, type Person } from "./person";

type PlainRole = Exclude<Role, "head">;
const PLAIN_ROLES = ROLES.filter((role) => role !== "head");

export function readRoles(data: FormData): { roles: PlainRole[]; headOf: number[] } {
  return { roles: PLAIN_ROLES.filter((role) => data.has(role)), headOf: data.getAll("headOf").map(Number) };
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
        <Field label={t("headOf")} hint={t("head")}>
          {headOf.map((unitId) => (
            <div key={unitId} className="flex items-center justify-between rounded-lg bg-sunken pl-3">
              <input type="hidden" name="headOf" value={unitId} />
              <span className="wrap-anywhere">{unitPath(units, unitId)}</span>
              <Button
                variant="ghost"
                size="icon"
                aria-label={t("removeUnit", { unit: unitPath(units, unitId) })}
                onClick={() => setHeadOf(headOf.filter((other) => other !== unitId))}
              >
                <X />
              </Button>
            </div>
          ))}
          <UnitSelect
            units={units}
            exceptIds={headOf}
            prompt={t(headOf.length > 0 ? "addUnit" : "noUnit")}
            value=""
            onChange={(event) => setHeadOf([...headOf, Number(event.target.value)])}
            data-testid="head-of"
          />
        </Field>
      )}
    </>
  );
}
