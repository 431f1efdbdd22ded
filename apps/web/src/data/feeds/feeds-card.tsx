import { useQuery } from "@tanstack/react-query";
import { FEED_OUTCOMES } from "@teachline/domain/feed";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { QueryView } from "@/ui/query-view";
import { TableDownload } from "@/ui/table-download";
import { Code } from "../code";
import { CreateKey } from "./create-key";
import { RevokeKey } from "./revoke-key";

const REFRESH_MS = 5000;

export function FeedsCard(): ReactNode {
  const t = useTranslations("feeds");
  const format = useFormat();
  const keys = useQuery(useTRPC().key.list.queryOptions(undefined, { refetchInterval: REFRESH_MS }));
  const download = keys.data?.[0] && (
    <TableDownload
      name="feeds"
      data-testid="download-feeds"
      table={() => ({
        columns: [t("name"), t("key"), t("heard"), t("revoked"), ...FEED_OUTCOMES.map((one) => t(`outcomes.${one}`))],
        rows: keys.data.map(({ name, key, heardAt, revokedAt, counts }) => [
          name,
          key,
          heardAt && format.instantCell(heardAt),
          revokedAt && format.instantCell(revokedAt),
          ...FEED_OUTCOMES.map((outcome) => counts[outcome]),
        ]),
      })}
    />
  );
  return (
    <Card
      title={t("title")}
      description={t("description")}
      data-testid="feeds"
      actions={
        <>
          {download}
          <CreateKey />
        </>
      }
    >
      <QueryView query={keys} isEmpty={(all) => all.length === 0} empty={<p className="text-muted">{t("empty")}</p>}>
        {(all) => (
          <>
            <ul className="divide-y border-y">
              {all.map((feed) => (
                <Feed key={feed.key} feed={feed} />
              ))}
            </ul>
            <p className="mt-3 max-w-3xl text-muted text-xs">{t("legend")}</p>
          </>
        )}
      </QueryView>
    </Card>
  );
}

function Feed({ feed }: { feed: Outputs["key"]["list"][number] }): ReactNode {
  const t = useTranslations("feeds");
  const format = useFormat();
  const { name, key, scopes, heardAt, revokedAt, counts } = feed;
  return (
    <li className="py-3" data-testid="feed">
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <h3 className="wrap-anywhere font-medium">{name}</h3>
          <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-muted text-xs">
            <Code>{key}</Code>
            {scopes.map((scope) => (
              <Badge key={scope}>{t(`scopes.${scope}`)}</Badge>
            ))}
            {scopes.includes("feed") && (
              <span data-testid="feed-heard">
                {heardAt ? t("heardAt", { when: format.instant(heardAt) }) : t("neverHeard")}
              </span>
            )}
          </p>
        </div>
        {revokedAt ? <Badge>{t("revoked")}</Badge> : <RevokeKey name={name} keyText={key} />}
      </div>
      {heardAt && (
        <dl className="mt-3 grid grid-cols-3 gap-x-4 gap-y-2 sm:grid-cols-4 md:grid-cols-7">
          {FEED_OUTCOMES.map((outcome) => (
            <div key={outcome}>
              <dt className="text-muted text-xs">{t(`outcomes.${outcome}`)}</dt>
              <dd
                data-testid={`feed-${outcome}`}
                className={clsx(
                  "font-medium tabular-nums",
                  counts[outcome] === 0 ? "text-muted" : outcome === "refused" && "text-negative",
                )}
              >
                {format.count(counts[outcome])}
              </dd>
            </div>
          ))}
        </dl>
      )}
    </li>
  );
}
