import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { groupBy } from "@teachline/domain/group-by";
import { figureCell, type Sheet } from "@teachline/domain/sheet";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Pagination } from "@/ui/pagination";
import { QueryView } from "@/ui/query-view";
import { TableDownload } from "@/ui/table-download";
import { readerLink } from "../../links";
import { LabelName, placeText, useLabelName } from "../labels";
import { allPages } from "../use-indicators";

type Repeat = Outputs["documentIndicators"]["repeats"]["repeats"][number];

const PAGE_SIZE = 5;
/** Of one passage's sentences. The download has more. */
const MAX_SHOWN = 6;
const COLUMNS = ["passage", "times", "indicator", "number", "place", "sentence", "similarity"] as const;

export function RepeatsCard({ documentId }: { documentId: number }): ReactNode {
  const t = useTranslations("indicators");
  const nameOf = useLabelName();
  const procedure = useTRPC().documentIndicators.repeats;
  const queryClient = useQueryClient();
  const [page, setPage] = useState(1);
  const query = useQuery(
    procedure.queryOptions({ documentId, page, pageSize: PAGE_SIZE }, { placeholderData: keepPreviousData }),
  );

  async function sheet(): Promise<Sheet> {
    const repeats = await allPages(
      500,
      async (some) => (await queryClient.fetchQuery(procedure.queryOptions({ documentId, ...some }))).repeats,
    );
    return {
      columns: COLUMNS.map((column) => t(`columns.${column}`)),
      rows: repeats.flatMap(({ times, indicator, sentences }, index) =>
        sentences.map(({ position, place, text, similarity }) => [
          index + 1,
          times,
          nameOf(indicator),
          position + 1,
          placeText(place),
          text,
          figureCell(similarity),
        ]),
      ),
    };
  }

  return (
    <Card
      title={t("repeats.title")}
      description={t("repeats.description")}
      data-testid="repeats"
      actions={
        Boolean(query.data?.total) && (
          <TableDownload name="repeated-passages" table={sheet} data-testid="download-repeats" />
        )
      }
    >
      <QueryView
        query={query}
        isEmpty={({ total }) => total === 0}
        empty={<p className="text-muted">{t("repeats.empty")}</p>}
      >
        {({ repeats, total, withIndicator }) => (
          <>
            <p className="mb-3">{t("repeats.count", { total, withIndicator })}</p>
            <ul>
              {repeats.map((repeat) => (
                <RepeatItem key={repeat.sentences[0]?.position} documentId={documentId} repeat={repeat} />
              ))}
            </ul>
            <Pagination page={page} pageSize={PAGE_SIZE} total={total} onChange={setPage} list={t("repeats.title")} />
          </>
        )}
      </QueryView>
    </Card>
  );
}

function RepeatItem({
  documentId,
  repeat: { indicator, times, sentences },
}: {
  documentId: number;
  repeat: Repeat;
}): ReactNode {
  const t = useTranslations("indicators");
  const format = useFormat();
  const wordings = [...groupBy(sentences.slice(0, MAX_SHOWN), ({ text }) => text)];
  return (
    <li className="flex break-inside-avoid flex-col gap-1.5 border-t py-3">
      <p className="flex items-center gap-2 font-medium">
        <Badge tone="accent">{t("repeats.times", { times })}</Badge>
        <LabelName label={indicator} />
      </p>
      {wordings.map(([text, places]) => (
        <div key={text} className="wrap-anywhere">
          <p>{text}</p>
          <p className="flex flex-wrap gap-x-4 text-muted text-xs leading-6">
            {places[0].similarity < 1 && (
              <span>{t("repeats.alike", { share: format.percent(places[0].similarity) })}</span>
            )}
            {places.map(({ position, place }) => (
              <Link key={position} href={readerLink(documentId, position)} className="link">
                {placeText(place) || t("repeats.sentence", { number: position + 1 })}
              </Link>
            ))}
          </p>
        </div>
      ))}
      {times > MAX_SHOWN && <p className="text-muted text-xs">{t("repeats.more", { count: times - MAX_SHOWN })}</p>}
    </li>
  );
}
