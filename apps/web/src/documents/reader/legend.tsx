import { ENTITY_TYPES, type EntityType } from "@teachline/domain/entities";
import { ENTITY_DESCRIPTIONS } from "@teachline/domain/entity-names";
import clsx from "clsx";
import { Check } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { TypeName } from "../entities/entity-type";
import { useProfile } from "../entities/use-profile";

type LegendProps = { documentId: number; chosen: EntityType[]; onChange: (chosen: EntityType[]) => void };

const CHIP = "flex min-h-8 items-center gap-1.5 rounded-full border px-2.5 text-xs hover:bg-sunken";
const PRESSED = "border-ink font-medium";

/** The types that the document holds, with their counts. With none chosen, all are marked. */
export function Legend({ documentId, chosen, onChange }: LegendProps): ReactNode {
  const t = useTranslations("documents");
  const format = useFormat();
  const types = useProfile(documentId).data?.types;
  const present = ENTITY_TYPES.filter((type) => types?.[type].mentions || chosen.includes(type));
  if (present.length === 0) return null;
  return (
    <fieldset aria-label={t("reader.legend")} className="flex min-w-0 flex-wrap gap-1.5">
      <button
        type="button"
        aria-pressed={chosen.length === 0}
        className={clsx(CHIP, chosen.length === 0 && PRESSED)}
        onClick={() => onChange([])}
      >
        {t("terms.allTypes")}
      </button>
      {present.map((type) => {
        const isChosen = chosen.includes(type);
        return (
          <button
            key={type}
            type="button"
            aria-pressed={isChosen}
            title={format.text(ENTITY_DESCRIPTIONS[type])}
            data-testid={`legend-${type}`}
            className={clsx(CHIP, isChosen && PRESSED)}
            onClick={() => onChange(isChosen ? chosen.filter((other) => other !== type) : [...chosen, type])}
          >
            <TypeName type={type} />
            <span className="text-muted tabular-nums">{format.count(types?.[type].mentions ?? 0)}</span>
            {isChosen && <Check className="size-3" />}
          </button>
        );
      })}
    </fieldset>
  );
}
