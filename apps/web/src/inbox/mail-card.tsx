import { useMutation, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ErrorNotice, Notice } from "@/ui/notice";
import { QueryView } from "@/ui/query-view";
import { Skeleton } from "@/ui/states";

type Problem = NonNullable<Outputs["mail"]["test"]["problem"]>;

export function MailCard(): ReactNode {
  const t = useTranslations("inbox.mail");
  const format = useFormat();
  const trpc = useTRPC();
  const { simulated } = useSession();
  const status = useQuery(trpc.mail.status.queryOptions());
  const test = useMutation(trpc.mail.test.mutationOptions());
  const explain = ({ failure, replyCode }: Problem): string =>
    format.sentences(t(`failure.${failure}`), replyCode !== null && t("reply", { code: String(replyCode) }));
  const badge = status.data && (
    <Badge tone={status.data.sender ? "positive" : "neutral"}>{t(status.data.sender ? "on" : "off")}</Badge>
  );

  return (
    <Card title={t("title")} description={t("description")} actions={badge} className="max-w-3xl" data-testid="mail">
      <QueryView query={status} skeleton={<Skeleton className="h-10" />}>
        {({ sender, sent, withoutAddress, loopback, failures }) =>
          sender ? (
            <div className="flex flex-col gap-3">
              <p className="wrap-anywhere">
                {format.sentences(
                  t("sender", sender),
                  t("sent", { count: sent }),
                  withoutAddress > 0 && t("withoutAddress", { count: withoutAddress }),
                )}
              </p>
              {loopback && <Notice tone="warning">{t("loopback")}</Notice>}
              <Button
                className="self-start"
                pending={test.isPending}
                data-testid="test-mail"
                onClick={() => test.mutate()}
              >
                {t("test")}
              </Button>
              <ErrorNotice error={test.error} />
              {test.data && (
                <Notice tone={test.data.problem ? "negative" : "positive"} data-testid="test-mail-result">
                  {test.data.problem ? explain(test.data.problem) : t("tested", { address: test.data.address })}
                </Notice>
              )}
              {failures.length > 0 && (
                <div>
                  <h3 className="font-semibold">{t("failures")}</h3>
                  <ul className="divide-y">
                    {failures.map((one) => (
                      <li
                        key={JSON.stringify(one)}
                        className="flex items-start justify-between gap-3 py-2"
                        data-testid="mail-failure"
                      >
                        <p className="wrap-anywhere">
                          {explain(one)}
                          <span className="block text-muted text-xs">
                            {format.facts(
                              one.name,
                              t("reminders", { count: one.reminders }),
                              format.instant(one.triedAt),
                            )}
                          </span>
                        </p>
                        <Badge tone={one.retrying ? "warning" : "negative"}>
                          {t(one.retrying ? "retrying" : "givenUp")}
                        </Badge>
                      </li>
                    ))}
                  </ul>
                </div>
              )}
            </div>
          ) : (
            <p>{t(simulated ? "demo" : "howTo")}</p>
          )
        }
      </QueryView>
    </Card>
  );
}
