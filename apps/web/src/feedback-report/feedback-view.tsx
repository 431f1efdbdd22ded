import { useQuery } from "@tanstack/react-query";
import { termOf } from "@teachline/domain/terms";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { RecordOf } from "@/audit/record-of";
import { idIn } from "@/browser/address-numbers";
import { useUrlFilters } from "@/browser/use-url-filters";
import { MyOpenForms } from "@/campaigns/my-open-forms";
import { useFormat } from "@/i18n/use-format";
import { useLive } from "@/live/use-live";
import { useSession } from "@/session/use-session";
import { Select } from "@/ui/field";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";
import { Segmented } from "@/ui/segmented";
import { FeedbackReport } from "./feedback-report";
import { PrintButton } from "./print-button";
import { reportPath, type ScopeInput } from "./report";
import { Loading, NoReports } from "./states";

const LIVE_REST_MS = 2000;

type Listed = Outputs["feedbackReport"]["list"];

function CampaignReport({ reports, follows }: { reports: Listed; follows: boolean }): ReactNode {
  const t = useTranslations("feedbackReport");
  const trpc = useTRPC();
  const format = useFormat();
  const router = useRouter();
  const { person, termStartMonths } = useSession();
  const [filters] = useUrlFilters({ campaign: "", unit: "", teacher: "", course: "", unverified: "" });
  const [printing, setPrinting] = useState(false);
  const latest = reports.find(({ closed, audience }) => closed && audience === "classes") ?? reports[0];
  const scope: ScopeInput = {
    campaignId: idIn(filters.campaign) ?? latest?.campaignId ?? 0,
    unitId: idIn(filters.unit),
    teacherId: idIn(filters.teacher),
    course: filters.course || undefined,
    unverified: filters.unverified === "1" || undefined,
  };
  const { campaignId } = scope;
  const listed = reports.find((report) => report.campaignId === campaignId);
  const query = useQuery(trpc.feedbackReport.read.queryOptions(scope));
  useLive(follows && listed ? `campaign:${campaignId}` : null, [trpc.feedbackReport.pathFilter()], LIVE_REST_MS);
  const isOwn = (scope.teacherId ?? query.data?.scope.teacher?.id) === person.id;

  function openCampaign(id: number): void {
    const next = reports.find((report) => report.campaignId === id);
    const keepsTeacher = isOwn ? next?.own : next?.audience === "classes";
    const kept = query.isError ? {} : { unitId: scope.unitId, teacherId: keepsTeacher ? scope.teacherId : undefined };
    router.push(reportPath({ campaignId: id, ...kept }));
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-2 print:hidden">
        <Select
          aria-label={t("campaign")}
          data-testid="feedback-campaign"
          className="grow basis-48 sm:max-w-lg sm:grow-0 sm:basis-auto"
          value={listed ? campaignId : ""}
          onChange={(event) => openCampaign(Number(event.target.value))}
        >
          {!listed && <option value="">{t("campaign")}</option>}
          {reports.map(({ campaignId: id, title, term, closed }) => (
            <option key={id} value={id}>
              {format.facts(title, format.term(termOf(term, termStartMonths)), !closed && t("stillOpen"))}
            </option>
          ))}
        </Select>
        {follows && listed?.own && (
          <Segmented
            label={t("breadcrumb")}
            testId="feedback-whose"
            value={isOwn ? "own" : "followed"}
            options={(["followed", "own"] as const).map((value) => ({ value, label: t(value) }))}
            onChange={(whose) =>
              router.push(reportPath({ campaignId, teacherId: whose === "own" ? person.id : undefined }))
            }
          />
        )}
        {query.data?.figures && <PrintButton scope={scope} onPrinting={setPrinting} />}
      </div>
      <QueryView query={query} skeleton={<Loading />}>
        {(report) => (
          <RecordOf value={report.scope.teacher && { of: "view.feedback", personIds: [report.scope.teacher.id] }}>
            <FeedbackReport
              key={reportPath(scope)}
              report={report}
              scope={scope}
              follows={follows}
              printing={printing}
            />
          </RecordOf>
        )}
      </QueryView>
    </>
  );
}

export function FeedbackView(): ReactNode {
  const t = useTranslations("shell.pages");
  const trpc = useTRPC();
  const { person } = useSession();
  const follows = person.roles.includes("head") || person.roles.includes("administrator");
  const query = useQuery(trpc.feedbackReport.list.queryOptions());
  useLive(`person:${person.id}`, [trpc.feedbackReport.pathFilter()], LIVE_REST_MS);
  return (
    <>
      <PageHeader title={t("feedback")} />
      <MyOpenForms />
      <QueryView
        query={query}
        skeleton={<Loading />}
        isEmpty={(reports) => reports.length === 0}
        empty={<NoReports follows={follows} />}
      >
        {(reports) => <CampaignReport reports={reports} follows={follows} />}
      </QueryView>
    </>
  );
}
