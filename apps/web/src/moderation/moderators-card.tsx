import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { UserPlus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import { ErrorNotice, Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { Skeleton } from "@/ui/states";
import { Table, Td, Th } from "@/ui/table";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { useToast } from "@/ui/toast";
import { AppointForm } from "./appoint-form";

export function ModeratorsCard(): ReactNode {
  const t = useTranslations("moderation.moderators");
  const trpc = useTRPC();
  const format = useFormat();
  const toast = useToast();
  const queryClient = useQueryClient();
  const [appointing, setAppointing] = useState(false);
  const query = useQuery(trpc.moderation.moderators.queryOptions());
  const dismiss = useMutation(trpc.moderation.dismiss.mutationOptions());
  const appointed = query.data?.moderators ?? [];
  const table = (): Sheet => ({
    columns: [t("person"), t("staffId"), t("unit")],
    rows: appointed.map(({ name, staffId, unit }) => [name, staffId, unit]),
  });

  // The session first: an administrator may have changed their own permission.
  async function changed(text: string): Promise<void> {
    setAppointing(false);
    toast(text);
    await queryClient.invalidateQueries(trpc.session.pathFilter());
    await queryClient.invalidateQueries(trpc.moderation.pathFilter());
  }

  return (
    <Card
      title={t("title")}
      description={t("description")}
      data-testid="moderators"
      actions={
        <>
          {appointed.length > 0 && <TableDownload name="moderators" table={table} />}
          <Button size="small" data-testid="appoint" onClick={() => setAppointing(true)}>
            <UserPlus />
            {t("appoint")}
          </Button>
        </>
      }
    >
      <ErrorNotice error={dismiss.error} className="mb-3" />
      <QueryView query={query} skeleton={<Skeleton className="h-24" />}>
        {({ moderators, uncovered }) => (
          <>
            {uncovered.length > 0 && (
              <Notice tone="warning" className="mb-3" data-testid="uncovered">
                <p className="font-medium">{t("uncovered")}</p>
                <p>{t("uncoveredHint")}</p>
                <p>
                  {format.facts(
                    ...uncovered.map(({ name, waiting }) => t("waitingIn", { unit: name, count: waiting })),
                  )}
                </p>
              </Notice>
            )}
            {moderators.length === 0 ? (
              <p className="text-muted">{t("none")}</p>
            ) : (
              <Table label={t("title")}>
                <thead>
                  <tr>
                    <Th>{t("person")}</Th>
                    <Th colSpan={2}>{t("unit")}</Th>
                  </tr>
                </thead>
                <tbody>
                  {moderators.map(({ personId, name, unitId, unit }) => (
                    <tr key={`${personId} ${unitId}`}>
                      <Th scope="row">{name}</Th>
                      <Td>{unit}</Td>
                      <Td numeric className="py-1!">
                        <Button
                          size="small"
                          variant="ghost"
                          data-testid="dismiss"
                          aria-label={t("dismissLabel", { name, unit })}
                          onClick={() =>
                            dismiss.mutate(
                              { personId, unitId },
                              { onSuccess: () => changed(t("dismissed", { name, unit })) },
                            )
                          }
                        >
                          {t("dismiss")}
                        </Button>
                      </Td>
                    </tr>
                  ))}
                </tbody>
              </Table>
            )}
          </>
        )}
      </QueryView>
      <Dialog open={appointing} onClose={() => setAppointing(false)} title={t("appoint")}>
        <AppointForm onCancel={() => setAppointing(false)} onAppointed={(name) => changed(t("appointed", { name }))} />
      </Dialog>
    </Card>
  );
}
