import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Inputs, useTRPC, useTRPCClient } from "@/api/trpc";
import { usePage } from "@/browser/use-page";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { ItemsCard } from "./items-card";
import { OverallCard } from "./overall-card";
import { SeverityCard } from "./severity-card";

export function UnitAgreement(input: Inputs["observation"]["agreement"]): ReactNode {
  const t = useTranslations("observations.agreement");
  const client = useTRPCClient();
  const { page, setPage } = usePage();
  const query = useQuery(
    useTRPC().observation.agreement.queryOptions({ ...input, page }, { placeholderData: keepPreviousData }),
  );
  return (
    <QueryView query={query}>
      {({ overall, items, observers, groups, paging, needed }) => (
        <>
          <OverallCard overall={overall} needed={needed.lessons} />
          {overall.lessons >= needed.lessons && (
            <>
              <ItemsCard items={items} needed={needed.lessons} />
              <SeverityCard
                title={t("severities")}
                observers={observers}
                groups={groups}
                needed={needed.lessonsOfObserver}
                fetchAll={async () => (await client.observation.agreement.query(input)).observers}
              >
                <Pagination {...paging} onChange={setPage} />
              </SeverityCard>
            </>
          )}
        </>
      )}
    </QueryView>
  );
}

export function OwnAgreement(): ReactNode {
  const t = useTranslations("observations.agreement");
  const query = useQuery(useTRPC().observation.ownAgreement.queryOptions());
  return (
    <QueryView query={query}>
      {({ overall, own, needed }) => (
        <>
          <OverallCard overall={overall} needed={needed.lessons} />
          {overall.lessons >= needed.lessons && (
            <SeverityCard title={t("ownSeverity")} observers={own ? [own] : []} needed={needed.lessonsOfObserver} />
          )}
        </>
      )}
    </QueryView>
  );
}
