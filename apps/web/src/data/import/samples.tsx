import type { Reading } from "@teachline/domain/import-plan";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Table, Td, Th } from "@/ui/table";
import { Detail } from "./report-details";
import type { Report } from "./upload";

export function SampleRows({ reading: { headings, sampleRows, encoding } }: { reading: Reading }): ReactNode {
  const t = useTranslations("data");
  if (sampleRows.length === 0) return null;
  const positions = [...headings.keys()];
  return (
    <Detail title={t("sample.rows")} note={encoding ? t("sample.note") : undefined}>
      <Table label={t("sample.rows")} className="whitespace-nowrap" data-testid="import-sample">
        <thead>
          <tr>
            <Th>{t("badRows.row")}</Th>
            {positions.map((position) =>
              headings[position] ? <Th key={position}>{headings[position]}</Th> : <Td key={position} />,
            )}
          </tr>
        </thead>
        <tbody>
          {sampleRows.map(({ row, cells }) => (
            <tr key={row}>
              <Th scope="row" className="text-muted tabular-nums">
                {row}
              </Th>
              {positions.map((position) => (
                <Td key={position}>{cells[position]}</Td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Detail>
  );
}

export function RosterSample({ people }: { people: NonNullable<Report["sample"]> }): ReactNode {
  const t = useTranslations("data.sample");
  return (
    <Detail title={t("title")} note={t("note")}>
      <Table label={t("title")} data-testid="import-sample">
        <thead>
          <tr>
            <Th>{t("staffId")}</Th>
            <Th>{t("name")}</Th>
            <Th>{t("department")}</Th>
          </tr>
        </thead>
        <tbody>
          {people.map(({ staffId, name, department }) => (
            <tr key={staffId}>
              <Td>{staffId}</Td>
              <Td>{name}</Td>
              <Td>{department}</Td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Detail>
  );
}
