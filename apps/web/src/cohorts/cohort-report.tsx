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

type CohortReportProps = { overview: Overview; cohort: CohortInput; groupBy: string | undefined; isRoot: boolean };

export function CohortReport({ overview, cohort, groupBy, isRoot }: CohortReportProps): ReactNode {
  const grouping = useGrouping(overview, groupBy);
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
          <DistributionCard overview={overview} grouping={grouping} />
          <div className="grid gap-[inherit] xl:grid-cols-[minmax(0,1fr)_20rem]">
            <div className="grid min-w-0 gap-[inherit]">
              <HeatMapCard overview={overview} grouping={grouping} />
              <CoverageCard overview={overview} grouping={grouping} />
            </div>
            <ActivityCard unitId={cohort.unitId} />
          </div>
        </>
      ) : (
        <NoEvidence teachers={overview.teachers} />
      )}
      <TeachersCard cohort={cohort} overview={overview} />
    </>
  );
}
