import { spellKey, studentLink } from "@teachline/domain/student-protocol";
import { useTranslations } from "next-intl";
import { memo, type ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { CARD_SURFACE } from "@/ui/card";
import { QrCode } from "@/ui/qr-code";
import { shortAddress } from "../short-address";
import type { Campaign } from "../status-badge";

type ClassSheetProps = Pick<Campaign, "title" | "opensOn" | "closesOn"> & {
  origin: string;
  name: string;
  codes: string[];
};

/** One class's slips, which start a new page: eighteen to a sheet of A4. */
export const ClassSheet = memo(function ClassSheet(props: ClassSheetProps): ReactNode {
  const { title, opensOn, closesOn, origin, name, codes } = props;
  const t = useTranslations("campaigns.codes");
  const { day, facts } = useFormat();
  const address = shortAddress(origin);
  return (
    <section
      className={`${CARD_SURFACE} not-first:break-before-page print:rounded-none print:border-0 print:p-0 print:shadow-none`}
      data-testid="class-sheet"
    >
      <h2 className="font-semibold text-base">{name}</h2>
      <p className="mb-2 text-muted text-xs">
        {t("sheet", { count: codes.length, from: day(opensOn), to: day(closesOn) })}
      </p>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(60mm,1fr))] print:grid-cols-3">
        {codes.map((code) => (
          <li
            key={code}
            className="min-w-0 break-inside-avoid border border-line-strong border-dashed p-[2mm] text-[7.5pt] leading-tight"
            data-testid="code-slip"
            data-code={code}
          >
            <p className="truncate font-medium">{facts(name, title)}</p>
            <div className="my-[0.5mm] flex items-center gap-[1mm]">
              <QrCode text={studentLink(origin, code)} className="size-[24mm] shrink-0" />
              <div className="min-w-0">
                <p className="wrap-anywhere">{address}</p>
                <p className="my-[1mm] whitespace-nowrap font-mono font-semibold text-[10pt]">{spellKey(code)}</p>
                <p>
                  {opensOn} – <span className="whitespace-nowrap">{closesOn}</span>
                </p>
              </div>
            </div>
            {/* Both languages on every slip, since whoever prints it does not know who will draw it. */}
            <p lang="en">Scan, or enter the code. Anonymous.</p>
            <p lang="zh-Hans">扫码，或输入网址和答题码。匿名填写。</p>
          </li>
        ))}
      </ul>
    </section>
  );
});
