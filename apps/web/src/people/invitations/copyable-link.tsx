import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CopyInput } from "@/ui/copy-input";

type CopyableLinkProps = { name: string; link: string; autoFocus: boolean };

export function CopyableLink({ name, link, autoFocus }: CopyableLinkProps): ReactNode {
  const t = useTranslations("people.links");
  return (
    <CopyInput
      value={link}
      autoFocus={autoFocus}
      aria-label={t("linkOf", { name })}
      data-testid="invitation-link"
      buttonTestId="copy-link"
    />
  );
}
