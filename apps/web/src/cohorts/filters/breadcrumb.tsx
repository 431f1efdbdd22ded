import { ChevronRight } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { useChoices } from "./use-choices";

export type Unit = Outputs["unit"]["list"][number];

/** The way down to a unit, from the top of the reader's own part of the tree. */
export function Breadcrumb({ units, unit }: { units: Unit[]; unit: Unit }): ReactNode {
  const t = useTranslations("cohorts.filters");
  const { hrefOfUnit } = useChoices();
  const above = units.filter(({ id }) => id !== unit.id && unit.path.includes(id));
  return (
    <nav aria-label={t("breadcrumb")} data-testid="breadcrumb">
      <ol className="wrap-anywhere flex flex-wrap items-center gap-x-1.5 text-base">
        {above.map(({ id, name }) => (
          <li key={id} className="flex items-center gap-1.5">
            <Link href={hrefOfUnit(id)} prefetch={false} className="link">
              {name}
            </Link>
            <ChevronRight className="size-4 shrink-0 text-muted" />
          </li>
        ))}
        <li aria-current="page" className="font-semibold">
          {unit.name}
        </li>
      </ol>
    </nav>
  );
}
