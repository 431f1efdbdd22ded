import { spellKey, studentLink } from "@teachline/domain/student-protocol";
import { QrCode as QrIcon } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { CopyableLink } from "@/people/invitations/copyable-link";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { QrCode } from "@/ui/qr-code";
import { AddressGate } from "./address-gate";
import { shortAddress } from "./short-address";

type OpenLinkButtonProps = { name: string; linkKey: string; trustsUnverified: boolean };

/** Shows a form's open link, large enough to put on a classroom's screen. */
export function OpenLinkButton({ name, linkKey, trustsUnverified }: OpenLinkButtonProps): ReactNode {
  const t = useTranslations("campaigns.link");
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" aria-label={t("showFor", { name })} onClick={() => setOpen(true)} data-testid="show-link">
        <QrIcon />
        <span className="max-sm:hidden">{t("show")}</span>
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={name} wide>
        <AddressGate>
          {(origin) => (
            <>
              <QrCode text={studentLink(origin, linkKey)} className="mx-auto size-[min(100%,52vh)] rounded-lg" />
              <p className="text-center font-medium text-lg" data-testid="open-link" data-key={linkKey}>
                {t("typed", { address: shortAddress(origin), key: spellKey(linkKey) })}
              </p>
              <CopyableLink name={name} link={studentLink(origin, linkKey)} autoFocus={false} />
              <p className="text-muted">{t(trustsUnverified ? "trusted" : "untrusted")}</p>
            </>
          )}
        </AddressGate>
      </Dialog>
    </>
  );
}
