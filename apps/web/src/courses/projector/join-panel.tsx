import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { QrCode } from "@/ui/qr-code";
import type { Course } from "../with-course";

export function JoinPanel({ joining, large }: { joining: Course["joining"]; large?: boolean }): ReactNode {
  const t = useTranslations("courses.join");
  return (
    <div className={clsx("flex flex-col items-center gap-[0.2em] text-center", large && "m-auto text-[1.3em]")}>
      <QrCode
        text={joining.link}
        label={t("qr")}
        className={clsx("rounded-xl", large ? "size-[min(56vh,80vw)]" : "size-[9.5em]")}
      />
      <p className="wrap-anywhere text-[0.65em] text-muted">{joining.address}</p>
      <p className="font-bold font-mono text-[1.5em] leading-tight" data-testid="join-code">
        {joining.code}
      </p>
    </div>
  );
}
