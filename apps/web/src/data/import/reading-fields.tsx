import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field, Select } from "@/ui/field";
import type { Reading, Upload } from "./upload";

const DATE_ORDERS = ["day-first", "month-first"] as const;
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

type ReadingFieldsProps = {
  upload: Upload;
  asked: Record<keyof Reading, boolean>;
  onChange: (changes: Partial<Reading>) => void;
};

export function ReadingFields({ upload, asked, onChange }: ReadingFieldsProps): ReactNode {
  const t = useTranslations("data.reading");
  return (
    <div className="grid max-w-2xl gap-4 sm:grid-cols-2">
      {upload.kind !== "roster" && (
        <Field label={t("dateOrder")} error={asked.dateOrder && t("dateOrderAsked")}>
          <Select
            value={upload.dateOrder}
            onChange={(event) => onChange({ dateOrder: event.target.value })}
            data-testid="import-date-order"
          >
            <option value="">{t("automatic")}</option>
            {DATE_ORDERS.map((order) => (
              <option key={order} value={order}>
                {t(`dateOrders.${order}`)}
              </option>
            ))}
          </Select>
        </Field>
      )}
      <Field label={t("encoding")} error={asked.encoding && t("encodingAsked")}>
        <Select
          value={upload.encoding}
          onChange={(event) => onChange({ encoding: event.target.value })}
          data-testid="import-encoding"
        >
          <option value="">{t("automatic")}</option>
          {ENCODINGS.map((encoding) => (
            <option key={encoding} value={encoding}>
              {t(`encodings.${encoding}`)}
            </option>
          ))}
        </Select>
      </Field>
    </div>
  );
}
