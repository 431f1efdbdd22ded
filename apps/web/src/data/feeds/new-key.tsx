import { CALIPER_PATH, XAPI_PATH } from "@teachline/domain/feed";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { Button } from "@/ui/button";
import { CopyInput } from "@/ui/copy-input";
import { DialogActions } from "@/ui/dialog";
import { Field } from "@/ui/field";
import { Notice } from "@/ui/notice";

/** All that a platform's settings ask for, while the secret is still known. */
export function NewKey({ made, onDone }: { made: Outputs["key"]["create"]; onDone: () => void }): ReactNode {
  const t = useTranslations("feeds.create");
  const { key, secret, scopes, origin, loopback } = made;
  // In a tab of its own, as leaving this page loses the secret.
  const link = (text: ReactNode): ReactNode => (
    <Link href="/settings" target="_blank" className="font-medium underline">
      {text}
    </Link>
  );
  return (
    <div className="flex flex-col gap-3">
      <Notice tone="accent">{t("once")}</Notice>
      {loopback && (
        <Notice tone="warning" data-testid="address-loopback">
          {t.rich("loopback", { link })}
        </Notice>
      )}
      {scopes.includes("feed") && (
        <>
          <h3 className="mt-1 font-semibold">{t("xapi")}</h3>
          <Field label={t("endpoint")}>
            <CopyInput value={`${origin}${XAPI_PATH}`} autoFocus data-testid="xapi-address" />
          </Field>
          <Field label={t("username")}>
            <CopyInput value={key} data-testid="new-key" />
          </Field>
          <Field label={t("secret")}>
            <CopyInput value={secret} data-testid="new-secret" />
          </Field>
          <h3 className="mt-1 font-semibold">{t("caliper")}</h3>
          <Field label={t("caliperAddress")}>
            <CopyInput value={`${origin}${CALIPER_PATH}?access_token=${secret}`} data-testid="caliper-address" />
          </Field>
        </>
      )}
      {scopes.includes("text") && (
        <>
          <h3 className="mt-1 font-semibold">{t("text")}</h3>
          <Field label={t("textAddress")} hint={t("textHint")}>
            <CopyInput
              value={`${origin}/trpc/text.entities`}
              autoFocus={scopes.length === 1}
              data-testid="text-address"
            />
          </Field>
          <Field label={t("secret")}>
            <CopyInput value={secret} data-testid="text-secret" />
          </Field>
        </>
      )}
      <DialogActions>
        <Button variant="primary" onClick={onDone} data-testid="key-copied">
          {t("done")}
        </Button>
      </DialogActions>
    </div>
  );
}
