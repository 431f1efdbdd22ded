import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { CopyableLink } from "@/people/invitations/copyable-link";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ConfirmDialog } from "@/ui/confirm";
import { Notice } from "@/ui/notice";
import { QrCode } from "@/ui/qr-code";
import type { Course } from "../with-course";

export function JoinCard({ course }: { course: Course }): ReactNode {
  const t = useTranslations("courses.join");
  const [renewing, setRenewing] = useState(false);
  const renew = useMutation(
    useTRPC().course.renewKey.mutationOptions(useSaved(t("renewed"), () => setRenewing(false))),
  );
  const { link, code, address, loopback } = course.joining;
  return (
    <Card title={t("title")} description={t("description")}>
      <div className="flex flex-col gap-3">
        <QrCode text={link} label={t("qr")} className="mx-auto size-44 rounded-lg" />
        <p className="wrap-anywhere text-center text-muted">{t("enter", { address })}</p>
        <p className="text-center font-mono font-semibold text-2xl tracking-wider" data-testid="join-code">
          {code}
        </p>
        <CopyableLink name={course.name} link={link} autoFocus={false} />
        {loopback && (
          <Notice tone="warning" data-testid="address-loopback">
            {t("loopback")}
          </Notice>
        )}
        <Button size="small" variant="ghost" onClick={() => setRenewing(true)} data-testid="renew-key">
          {t("renew")}
        </Button>
      </div>
      <ConfirmDialog
        open={renewing}
        onClose={() => setRenewing(false)}
        title={t("renew")}
        label={t("renew")}
        mutation={renew}
        onConfirm={() => renew.mutate({ courseId: course.id })}
      >
        <p>{t("renewNote")}</p>
      </ConfirmDialog>
    </Card>
  );
}
