import type { Day } from "@teachline/domain/calendar";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Change } from "@/levels/change";
import { dimensionColor } from "@/levels/dimension-color";
import { LevelBar } from "@/levels/level-bar";
import { changeToShow } from "@/levels/movement";
import { MovingNumber } from "@/levels/moving-number";
import { DimensionLabel } from "@/levels/target-name";
import { Table, Td, Th } from "@/ui/table";
import { PINNED } from "../groups/group-table";
import { TeacherLink } from "../teacher-link";

type Teacher = Outputs["cohort"]["teachers"]["rows"][number];

function LevelCell({ id, estimate, change }: Teacher["dimensions"][number]): ReactNode {
  const t = useTranslations("common");
  const format = useFormat();
  if (!estimate) return <Td className="text-muted text-xs">{t("notEnoughEvidence")}</Td>;
  return (
    <Td className="py-2! max-sm:px-1.5">
      <div className="flex items-center gap-x-2">
        <MovingNumber value={estimate.level} className="font-semibold tabular-nums" />
        {change !== null && <Change points={change} className="text-xs" />}
      </div>
      <div className="flex max-w-48 items-center gap-1.5 whitespace-nowrap text-muted text-xs tabular-nums">
        <span aria-hidden className="w-10 shrink-0">
          {format.interval(estimate)}
        </span>
        <span className="grow max-sm:sr-only">
          <LevelBar estimate={estimate} color={dimensionColor(id)} />
        </span>
      </div>
    </Td>
  );
}

export function TeacherTable({ teachers, comparedWith }: { teachers: Teacher[]; comparedWith: Day }): ReactNode {
  const t = useTranslations("cohorts.teachers");
  const format = useFormat();
  const dimensions = teachers[0]?.dimensions ?? [];
  return (
    <Table label={t("title")} className={clsx(dimensions.length > 5 && "[&_td]:pr-1 [&_th+th]:pr-1")}>
      <thead className="align-bottom">
        <tr>
          <Th className={clsx(PINNED, "min-w-30")}>{t("teacher")}</Th>
          {dimensions.map(({ id }) => (
            <Th key={id} className="max-sm:px-1.5" style={{ width: `${Math.min(20, 72 / dimensions.length)}%` }}>
              <DimensionLabel id={id} />
            </Th>
          ))}
          <Th numeric>{t("lastRated")}</Th>
        </tr>
      </thead>
      <tbody>
        {teachers.map(({ id, name, staffId, unit, dimensions, ratedOn, sittings }) => (
          <tr key={id}>
            <Th scope="row" className={clsx(PINNED, "wrap-anywhere py-2!")}>
              <TeacherLink id={id} name={name} />
              <span className="block font-normal text-muted text-xs">{format.facts(staffId, unit)}</span>
            </Th>
            {dimensions.map((dimension) => (
              <LevelCell
                key={dimension.id}
                {...dimension}
                change={changeToShow(dimension.change, ratedOn, comparedWith)}
              />
            ))}
            <Td numeric className="whitespace-nowrap py-2!">
              {ratedOn ? format.day(ratedOn) : <span className="text-muted">{t("never")}</span>}
              {ratedOn && <span className="block text-muted text-xs">{t("sittings", { count: sittings })}</span>}
            </Td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
