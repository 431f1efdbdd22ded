import type { Sheet } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { TableDownload } from "@/ui/table-download";
import type { Overview } from "../overview";
import type { Grouping, NamedGroup } from "./use-grouping";

type GroupDownloadProps = {
  title: string;
  overview: Overview;
  grouping: Grouping;
  /** The columns after the group's name and size, and each group's rows of them. */
  columns: string[];
  rowsOf: (group: NamedGroup) => Sheet["rows"];
};

/** A table of groups as a file, with the rows that the page folds away. */
export function GroupDownload({ title, overview, grouping, columns, rowsOf }: GroupDownloadProps): ReactNode {
  const t = useTranslations("common.sheet");
  const { heading, groups, whole } = grouping;
  return (
    <TableDownload
      name={`${overview.unit.name}-${title}-${overview.period.to}`}
      table={() => ({
        columns: [heading, t("teachers"), ...columns],
        rows: (groups.length > 1 ? [...groups, whole] : groups).flatMap((group) =>
          rowsOf(group).map((cells) => [group.label, group.teachers, ...cells]),
        ),
      })}
    />
  );
}
