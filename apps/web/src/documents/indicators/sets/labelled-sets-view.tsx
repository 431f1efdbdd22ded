import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { BackLink } from "@/ui/back-link";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { ConfirmButton } from "@/ui/confirm";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { Table, Td, Th } from "@/ui/table";
import { ImportCard } from "./import-card";
import { Retraining } from "./retraining";

type LabelledSet = Outputs["labelledSet"]["list"][number];

export function LabelledSetsView(): ReactNode {
  const t = useTranslations("labelledSets");
  const pageTitle = useTranslations("shell.pages");
  const query = useQuery(useTRPC().labelledSet.list.queryOptions());
  return (
    <>
      <BackLink href="/documents">{pageTitle("documents")}</BackLink>
      <PageHeader title={t("title")} description={t("description")} />
      <QueryView query={query}>
        {(sets) => (
          <>
            <ImportCard ownNames={sets.filter(({ isOwn }) => isOwn).map(({ name }) => name)} />
            <Card title={t("imported")}>
              {sets.length === 0 ? <EmptyState title={t("empty")} /> : <SetTable sets={sets} />}
            </Card>
            <Retraining />
          </>
        )}
      </QueryView>
    </>
  );
}

function SetTable({ sets }: { sets: LabelledSet[] }): ReactNode {
  const t = useTranslations("labelledSets");
  const format = useFormat();
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const remove = useMutation(
    trpc.labelledSet.delete.mutationOptions({
      onSuccess: () => queryClient.invalidateQueries(trpc.labelledSet.pathFilter()),
    }),
  );
  return (
    <Table label={t("imported")} data-testid="labelled-sets">
      <thead>
        <tr>
          <Th>{t("name")}</Th>
          <Th numeric>{t("sentences")}</Th>
          <Th numeric>{t("indicators")}</Th>
          <Th className="max-sm:hidden">{t("importedAt")}</Th>
          <Th>
            <span className="sr-only">{t("delete")}</span>
          </Th>
        </tr>
      </thead>
      <tbody>
        {sets.map(({ name, sentences, indicators, importedAt, isOwn }) => (
          <tr key={name}>
            <Th scope="row" className="wrap-anywhere">
              {name} {!isOwn && <Badge>{t("others")}</Badge>}
            </Th>
            <Td numeric>{format.count(sentences)}</Td>
            <Td numeric>{indicators}</Td>
            <Td className="max-sm:hidden">{format.instant(importedAt)}</Td>
            <Td numeric>
              <ConfirmButton
                size="small"
                variant="ghost"
                confirmVariant="danger"
                label={t("delete")}
                aria-label={format.facts(t("delete"), name)}
                testId="delete-set"
                mutation={remove}
                onConfirm={() => remove.mutate({ name })}
              >
                {t("deleting", { name, sentences })}
              </ConfirmButton>
            </Td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
