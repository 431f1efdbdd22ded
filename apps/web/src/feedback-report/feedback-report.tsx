import type { ReactNode } from "react";
import { OnlyPoolsNotice } from "@/features/feature-notices";
import { CommentMentions } from "./comment-mentions";
import { CommentsCard } from "./comments-card";
import { GroupsCard } from "./groups-card";
import { Facts, ReportHeadlines } from "./headlines";
import { IndicatorsCard } from "./indicators-card";
import { ItemsCard } from "./items-card";
import { QuestionsCard } from "./questions-card";
import { type Report, ROLL_UP_KINDS, type ScopeInput } from "./report";
import { RollUpCard } from "./roll-up-card";
import { StillOpen, TooFew, UnverifiedNotice } from "./states";
import { Subject } from "./subject";

type FeedbackReportProps = { report: Report; scope: ScopeInput; follows: boolean; printing: boolean };

export function FeedbackReport({ report, scope, follows, printing }: FeedbackReportProps): ReactNode {
  const { campaign, figures } = report;
  const rated = figures?.overall ? figures : null;
  const kinds = ROLL_UP_KINDS.filter((kind) => (kind === "courses" ? !scope.course : !report.scope.teacher));
  return (
    <div
      className="flex flex-col gap-[inherit] print:block print:space-y-3 print:text-xs"
      data-testid="feedback-report"
    >
      <Subject report={report} />
      {!report.scope.teacher && campaign.audience === "classes" && <OnlyPoolsNotice says="feedback" />}
      <UnverifiedNotice report={report} scope={scope} />
      {!campaign.closed && <StillOpen report={report} follows={follows} />}
      {campaign.closed && !figures && <TooFew report={report} />}
      {figures && <ReportHeadlines report={report} figures={figures} />}
      {figures && <Facts report={report} figures={figures} />}
      {rated && <IndicatorsCard indicators={rated.indicators} />}
      {campaign.closed && kinds.map((kind) => <RollUpCard key={kind} kind={kind} scope={scope} printing={printing} />)}
      {rated && <ItemsCard indicators={rated.indicators} />}
      {rated && rated.groups.length > 0 && <GroupsCard groups={rated.groups} />}
      {figures && <QuestionsCard figures={figures} />}
      {Boolean(figures?.comments?.released) && <CommentMentions scope={scope} />}
      {figures?.comments && (
        <CommentsCard summary={figures.comments} scope={scope} ofOneTeacher={report.scope.teacher !== null} />
      )}
    </div>
  );
}
