import clsx from "clsx";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { Table, Th } from "@/ui/table";
import { QUIET_LINK } from "../teacher-link";
import type { Grouping, NamedGroup } from "./use-grouping";

const FOLDED_ROWS = 15;

/** Keeps a row's name in sight while a narrow screen scrolls its figures. */
export const PINNED = "sticky left-0 z-1 bg-surface";

type GroupTableProps = {
  label: string;
  grouping: Grouping;
  /** The column headings after the first. */
  headings: ReactNode;
  cells: (group: NamedGroup) => ReactNode;
  testId: string;
  className?: string;
};

/** A row for each group, in name order, above one for the whole cohort. */
export function GroupTable({ label, grouping, headings, cells, testId, className }: GroupTableProps): ReactNode {
  const t = useTranslations("cohorts.groups");
  const { heading, groups, whole } = grouping;
  const [unfolded, setUnfolded] = useState(false);

  const row = (group: NamedGroup): ReactNode => (
    <tr key={group.key}>
      <Th scope="row" className={clsx(PINNED, "wrap-break-word py-1.5!")}>
        {group.href ? (
          <Link href={group.href} prefetch={false} className={QUIET_LINK}>
            {group.label}
          </Link>
        ) : (
          group.label
        )}
        <span className="block whitespace-nowrap font-normal text-muted text-xs">
          {t("teachers", { count: group.teachers })}
        </span>
      </Th>
      {cells(group)}
    </tr>
  );

  return (
    <div className="min-w-0">
      <Table label={label} data-testid={testId} className={className}>
        <thead className="align-bottom">
          <tr>
            <Th className={clsx(PINNED, "w-28 min-w-28 sm:w-44")}>{heading}</Th>
            {headings}
          </tr>
        </thead>
        <tbody>{(unfolded ? groups : groups.slice(0, FOLDED_ROWS)).map(row)}</tbody>
        {groups.length > 1 && <tfoot className="border-line-strong/60 border-t">{row(whole)}</tfoot>}
      </Table>
      {groups.length > FOLDED_ROWS && (
        <Button size="small" className="mt-2" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          {unfolded ? t("showFewer") : t("showAll", { count: groups.length })}
        </Button>
      )}
    </div>
  );
}
