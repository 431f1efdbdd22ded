import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { Button } from "@/ui/button";
import { Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { Skeleton } from "@/ui/states";
import { AdministratorsPage } from "./administrators-page";

/** Gives its content the address that students' links begin with. If no phone could open it, a warning comes first. */
export function AddressGate({ children }: { children: (origin: string) => ReactNode }): ReactNode {
  const t = useTranslations("campaigns.address");
  const query = useQuery(useTRPC().campaign.address.queryOptions());
  const [warned, setWarned] = useState(false);
  return (
    <QueryView query={query} skeleton={<Skeleton className="h-20" />}>
      {({ origin, loopback }) => (
        <div className="flex flex-col gap-4 print:block">
          {loopback && (
            <Notice tone="warning" className="print:hidden" data-testid="address-loopback">
              <p>{t("warning", { origin })}</p>
              <AdministratorsPage href="/settings" />
              {!warned && (
                <Button size="small" className="mt-2" onClick={() => setWarned(true)} data-testid="continue-anyway">
                  {t("anyway")}
                </Button>
              )}
            </Notice>
          )}
          {(warned || !loopback) && children(origin)}
        </div>
      )}
    </QueryView>
  );
}
