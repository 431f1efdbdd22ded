import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Checkbox } from "@/ui/field";

export type Observer = Outputs["observation"]["observers"][number];
type ObserverChoiceProps = { observers: Observer[]; value: number[]; onChange: (ids: number[]) => void };

export function ObserverChoice({ observers, value, onChange }: ObserverChoiceProps): ReactNode {
  const t = useTranslations("observations.assign");
  const { facts } = useFormat();
  const all = value.length === observers.length;
  return (
    <fieldset className="relative min-w-0">
      <legend className="mb-1.5 flex min-h-8 items-center font-medium">
        {t("observers", { count: value.length })}
      </legend>
      <Button
        variant="ghost"
        size="small"
        className="absolute -top-9.5 right-0"
        data-testid="all-observers"
        onClick={() => onChange(all ? [] : observers.map(({ id }) => id))}
      >
        {t(all ? "chooseNone" : "chooseAll")}
      </Button>
      <div className="grid max-h-56 gap-x-4 gap-y-1 overflow-y-auto rounded-lg border p-3 sm:grid-cols-2">
        {observers.map(({ id, name, unit, load }) => (
          <Checkbox
            key={id}
            data-testid="choose-observer"
            checked={value.includes(id)}
            onChange={({ target }) => onChange(target.checked ? [...value, id] : value.filter((one) => one !== id))}
            label={
              <span className="wrap-break-word min-w-0">
                {name}
                <span className="block text-muted text-xs">{facts(unit, t("load", { count: load }))}</span>
              </span>
            }
          />
        ))}
      </div>
    </fieldset>
  );
}
