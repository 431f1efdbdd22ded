import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "@/ui/field";
import { NumberInput } from "../number-input";
import { Term } from "../term";
import { useWalk } from "../walk";

export const CUT_OFFS = ["consistency", "pri", "frequency"] as const;

const SLIDERS = {
  consistency: { min: 0.5, max: 1, step: 0.01 },
  pri: { min: 0, max: 1, step: 0.01 },
  frequency: { min: 1, max: 10, step: 1 },
};

export function CutOffs(): ReactNode {
  const t = useTranslations("pathways");
  const { settings, edit } = useWalk();
  return (
    <div className="grid gap-x-8 gap-y-4 md:grid-cols-3">
      {CUT_OFFS.map((name) => {
        const value = settings.cutOffs[name];
        const set = (next: number): void => edit({ cutOffs: { ...settings.cutOffs, [name]: next } });
        const bounds = name === "frequency" ? { min: 1, max: 10_000, step: 1 } : { min: 0, max: 1 };
        return (
          <Field
            key={name}
            label={<Term known={t(`measures.${name}.known`)}>{t(`measures.${name}.name`)}</Term>}
            hint={t(`table.hints.${name}`)}
          >
            <div className="grid grid-cols-[1fr_5.5rem] items-center gap-3">
              <input
                type="range"
                {...SLIDERS[name]}
                value={value}
                aria-label={t(`measures.${name}.name`)}
                className="h-8 min-w-0 accent-accent"
                onChange={({ target }) => set(target.valueAsNumber)}
              />
              <NumberInput {...bounds} value={value} onChange={set} data-testid={`cut-off-${name}`} />
            </div>
          </Field>
        );
      })}
    </div>
  );
}
