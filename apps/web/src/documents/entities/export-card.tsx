import { useMutation, useQueryClient } from "@tanstack/react-query";
import { perThousandChars } from "@teachline/domain/documents";
import { ENTITY_NAMES } from "@teachline/domain/entity-names";
import { figureCell } from "@teachline/domain/sheet";
import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { download } from "@/browser/download";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ErrorNotice } from "@/ui/notice";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { type DocumentHeading, useSections } from "../use-document";
import { toJsonLines } from "./json-lines";
import { useProfile } from "./use-profile";

const ROWS_PER_REQUEST = 2000;
const UNCACHED = { staleTime: 0, gcTime: 0 };

export function ExportCard({ document: { id: documentId, title } }: { document: DocumentHeading }): ReactNode {
  const t = useTranslations("documents");
  const format = useFormat();
  const queryClient = useQueryClient();
  const { terms, passages } = useTRPC().document.entities;
  const sections = useSections(documentId);

  async function termSheet(): Promise<Sheet> {
    const rows: Sheet["rows"] = [];
    for (let page = 1, total = 1; (page - 1) * ROWS_PER_REQUEST < total; page++) {
      const found = await queryClient.fetchQuery(
        terms.queryOptions({ documentId, page, pageSize: ROWS_PER_REQUEST }, UNCACHED),
      );
      total = found.total;
      for (const { term, type, count } of found.rows) {
        rows.push([term, format.text(ENTITY_NAMES[type]), count, figureCell(perThousandChars(count, found.chars), 3)]);
      }
    }
    return { columns: (["term", "type", "mentions", "rate"] as const).map((name) => t(`terms.${name}`)), rows };
  }

  async function everyPassage(): Promise<Outputs["document"]["entities"]["passages"]["rows"]> {
    const all = [];
    for (let cursor: number | null = 0; cursor !== null; ) {
      const found: Outputs["document"]["entities"]["passages"] = await queryClient.fetchQuery(
        passages.queryOptions({ documentId, cursor, limit: ROWS_PER_REQUEST }, UNCACHED),
      );
      all.push(...found.rows);
      cursor = found.next;
    }
    return all;
  }

  async function mentionSheet(): Promise<Sheet> {
    const rows = (await everyPassage()).flatMap(({ position, section, text, entities, corrected }) =>
      entities.map(({ start, end, type }) => [
        text.slice(start, end),
        format.text(ENTITY_NAMES[type]),
        section === null ? null : (sections[section]?.title ?? null),
        position + 1,
        text,
        start,
        end,
        t(corrected ? "export.byPerson" : "export.byModel"),
      ]),
    );
    const places = (["chapter", "number", "sentence", "start", "end", "source"] as const).map((name) =>
      t(`export.${name}`),
    );
    return { columns: [t("terms.term"), t("terms.type"), ...places], rows };
  }

  const lines = useMutation({
    async mutationFn(onlyCorrected: boolean) {
      const chosen = (await everyPassage()).filter(({ corrected }) => corrected || !onlyCorrected);
      download(`${title}-${onlyCorrected ? "checked" : "entities"}.jsonl`, toJsonLines(chosen), "application/jsonl");
    },
  });
  const hasCorrections = Boolean(useProfile(documentId).data?.correctedSentences);
  const linesButton = (onlyCorrected: boolean): ReactNode => (
    <Button
      size="small"
      variant="ghost"
      pending={lines.isPending && lines.variables === onlyCorrected}
      data-testid={onlyCorrected ? "download-checked" : "download-jsonl"}
      onClick={() => lines.mutate(onlyCorrected)}
    >
      <Download />
      {t(onlyCorrected ? "export.checkedOnly" : "export.allSentences")}
    </Button>
  );

  return (
    <Card title={t("export.title")} className="print:hidden">
      <ul className="-my-2 divide-y *:flex *:flex-wrap *:items-center *:justify-between *:gap-x-4 *:py-2">
        <li>
          {t("export.terms")}
          <TableDownload name={`${title}-entities`} table={termSheet} data-testid="download-terms" />
        </li>
        <li>
          {t("export.mentions")}
          <TableDownload name={`${title}-mentions`} table={mentionSheet} data-testid="download-mentions" />
        </li>
        <li>
          {t("export.lines")}
          <span>
            {hasCorrections && linesButton(true)}
            {linesButton(false)}
          </span>
        </li>
      </ul>
      <ErrorNotice className="mt-3" error={lines.error} />
    </Card>
  );
}
