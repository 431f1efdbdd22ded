import clsx from "clsx";
import type { ReactNode } from "react";
import { ActivityCard } from "./activity-card";
import { CohortHeadlines } from "./cohort-headlines";
import { DistributionCard } from "./distribution/distribution-card";
import { PastNotice } from "./filters/past-notice";
import { CoverageCard } from "./groups/coverage-card";
import { HeatMapCard } from "./groups/heat-map-card";
import { useGrouping } from "./groups/use-grouping";
import type { Overview } from "./overview";
import { NoEvidence, NoTeachers } from "./states";
import { type CohortInput, TeachersCard } from "./teachers/teachers-card";
import { TrendCard } from "./trend/trend-card";

/** With more groups than this, a table of them sets the height of whatever stands beside it. */
const FEW_GROUPS = 5;

type CohortReportProps = { overview: Overview; cohort: CohortInput; groupBy: string | undefined; isRoot: boolean };

export function CohortReport({ overview, cohort, groupBy, isRoot }: CohortReportProps): ReactNode {
  const grouping = useGrouping(overview, groupBy);
  const tall = grouping.groups.length > FEW_GROUPS;
  if (overview.teachers === 0) {
    return (
      <>
        <PastNotice overview={overview} />
        <NoTeachers isNew={isRoot && !overview.available} />
      </>
    );
  }
  return (
    <>
      <PastNotice overview={overview} />
      {overview.available ? (
        <>
          <CohortHeadlines overview={overview} />
          <TrendCard overview={overview} grouping={grouping} />
          <DistributionCard overview={overview} grouping={grouping} tall={tall} />
          <div className="grid gap-[inherit] xl:grid-cols-[minmax(0,1fr)_20rem]">
            <HeatMapCard overview={overview} grouping={grouping} />
            <CoverageCard
              overview={overview}
              grouping={grouping}
              className={clsx("xl:col-start-1", tall ? "xl:col-end-3" : "xl:max-2xl:col-end-3")}
            />
            <ActivityCard
              unitId={cohort.unitId}
              className={clsx("xl:col-start-2 xl:row-start-1", !tall && "2xl:row-end-3")}
            />
          </div>
        </>
      ) : (
        <NoEvidence teachers={overview.teachers} />
      )}
      <TeachersCard cohort={cohort} overview={overview} />
    </>
  );
}
