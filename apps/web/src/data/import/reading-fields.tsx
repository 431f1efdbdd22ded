import { DATE_ORDERS, IMPORT_KINDS } from "@teachline/domain/import-plan";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { oneOf } from "@/browser/use-url-filters";
import { useFormat } from "@/i18n/use-format";
import { Select } from "@/ui/field";
import { timeZonesWith } from "@/ui/time-zone-select";
import { ChoiceField, type Controls } from "./choice-field";
import type { Change } from "./choices";
import { Fields, Fold } from "./fold";

const ENCODINGS = [
  "utf-8",
  "utf-16",
  "gb18030",
  "big5",
  "shift_jis",
  "euc-kr",
  "windows-1252",
  "windows-1250",
  "windows-1251",
] as const;
/** As far down as the server looks for a header. */
const HEADER_ROWS = Array.from({ length: 100 }, (_, index) => String(index + 1));

type Part = {
  name: "kind" | "format" | "encoding" | "sheet" | "headerRow" | "dateOrder" | "timeZone";
  applies: boolean;
  value: string | null | undefined;
  options: readonly string[];
  label?: (value: string) => string;
  change: (value: string) => Change;
};

/** How the file was read: one line, which unfolds into a control for each part. */
export function ReadingFields({ controls }: { controls: Controls }): ReactNode {
  const t = useTranslations("data.reading");
  const format = useFormat();
  const { reading, asked, onChange } = controls;
  const parts = useParts(controls).filter(({ name, applies }) => applies || asked.includes(name));
  const facts = parts.map(({ name, value, label = String }) => name !== "kind" && value && label(value));
  return (
    <Fold
      title={t("title")}
      summary={format.facts(...facts)}
      needed={parts.some(({ name }) => asked.includes(name))}
      remembered={parts.some(({ name }) => reading.remembered.includes(name))}
      testId="import-reading"
    >
      <Fields>
        {parts.map(({ name, value, options, label = String, change }) => (
          <ChoiceField key={name} controls={controls} name={name} label={t(`parts.${name}`)}>
            <Select
              value={value ?? ""}
              onChange={({ target }) => onChange(change(target.value))}
              data-testid={`import-${name}`}
            >
              {!value && (
                <option value="">{t(name === "dateOrder" && !asked.includes(name) ? "unneeded" : "choose")}</option>
              )}
              {[...new Set([...options, ...(value ? [value] : [])])].map((option) => (
                <option key={option} value={option}>
                  {label(option)}
                </option>
              ))}
            </Select>
          </ChoiceField>
        ))}
      </Fields>
    </Fold>
  );
}

function useParts({ reading, choices }: Controls): Part[] {
  const t = useTranslations("data");
  const format = useFormat();
  const { mapping } = choices;
  const kind = choices.kind ?? reading.kind ?? undefined;
  const formats = reading.formats.filter(({ kinds }) => !kind || kinds.includes(kind));
  const formatId = mapping.format ?? reading.format?.id;
  const named =
    <Id extends string>(ids: readonly Id[], name: (id: Id) => string) =>
    (value: string): string => {
      const id = oneOf(value, ids);
      return id ? name(id) : value;
    };
  const encoding = mapping.encoding ?? reading.encoding;
  const headerRow = mapping.headerRow ?? reading.headerRow;
  return [
    {
      name: "kind",
      applies: true,
      value: kind,
      options: IMPORT_KINDS,
      label: named(IMPORT_KINDS, (id) => t(`kinds.${id}`)),
      change: (value) => ({ kind: oneOf(value, IMPORT_KINDS) }),
    },
    {
      name: "format",
      applies: formatId !== undefined,
      value: formatId,
      options: formats.map(({ id }) => id),
      label(id) {
        const known = [reading.format, ...reading.formats].find((one) => one?.id === id);
        return known ? format.text(known.name) : id;
      },
      change: (id) => ({ kind, format: id }),
    },
    {
      name: "encoding",
      applies: encoding !== null,
      value: encoding,
      options: ENCODINGS,
      label: named(ENCODINGS, (id) => t(`reading.encodings.${id}`)),
      change: (value) => ({ encoding: value }),
    },
    {
      name: "sheet",
      applies: reading.sheets.length > 0,
      value: mapping.sheet ?? reading.sheet,
      options: reading.sheets,
      change: (sheet) => ({ sheet }),
    },
    {
      name: "headerRow",
      applies: headerRow !== null,
      value: headerRow?.toString(),
      options: HEADER_ROWS,
      label: (row) => t("reading.headerIn", { row }),
      change: (row) => ({ headerRow: Number(row) }),
    },
    {
      name: "dateOrder",
      applies: reading.hasDates,
      value: mapping.dateOrder ?? reading.dateOrder,
      options: DATE_ORDERS,
      label: named(DATE_ORDERS, (id) => t(`reading.dateOrders.${id}`)),
      change: (value) => ({ dateOrder: oneOf(value, DATE_ORDERS) }),
    },
    {
      name: "timeZone",
      applies: reading.hasDates,
      value: mapping.timeZone ?? reading.timeZone,
      options: timeZonesWith(reading.timeZone),
      change: (timeZone) => ({ timeZone }),
    },
  ];
}
