import { INDICATORS } from "@teachline/domain/indicators";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Badge } from "@/ui/badge";
import { Notice } from "@/ui/notice";
import { Table, Td, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";
import { LabelName, useLabelName } from "../labels";

const MAX_PROBLEMS_SHOWN = 10;

export function SetPreview({ preview }: { preview: Outputs["labelledSet"]["preview"] }): ReactNode {
  const t = useTranslations("labelledSets");
  const format = useFormat();
  const nameOf = useLabelName();
  const { usable, repeats, counts, sample, problems } = preview;
  const problemSheet = () => ({
    columns: [t("row"), t("problem")],
    rows: problems.map(({ row, text }) => [row, format.text(text)]),
  });
  return (
    <div className="flex flex-col gap-3" data-testid="set-preview">
      <p className="font-medium">
        {format.sentences(t("usable", { usable }), repeats > 0 && t("repeats", { repeats }))}
      </p>
      {problems.length > 0 && (
        <Notice tone="warning" data-testid="set-problems">
          <p className="font-medium">{t("problems", { count: problems.length })}</p>
          <ul className="my-2">
            {problems.slice(0, MAX_PROBLEMS_SHOWN).map(({ row, text }) => (
              <li key={row}>{t("rowProblem", { row: String(row), problem: format.text(text) })}</li>
            ))}
          </ul>
          <TableDownload
            name="bad-rows"
            label={t("allProblems")}
            table={problemSheet}
            data-testid="download-problems"
          />
        </Notice>
      )}
      {usable > 0 && (
        <>
          <p className="flex flex-wrap gap-1.5">
            {[...INDICATORS, null].map((label) => {
              const count = counts[label ?? "none"];
              return count > 0 && <Badge key={label}>{format.facts(nameOf(label), format.count(count))}</Badge>;
            })}
          </p>
          <Table label={t("sample")}>
            <thead>
              <tr>
                <Th>{t("row")}</Th>
                <Th>{t("sentence")}</Th>
                <Th>{t("indicator")}</Th>
              </tr>
            </thead>
            <tbody>
              {sample.map(({ row, text, label }) => (
                <tr key={row}>
                  <Td>{row}</Td>
                  <Td className="wrap-anywhere">{text}</Td>
                  <Td>
                    <LabelName label={label} />
                  </Td>
                </tr>
              ))}
            </tbody>
          </Table>
        </>
      )}
    </div>
  );
}
