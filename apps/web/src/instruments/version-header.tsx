import type { Form } from "@teachline/domain/form/form";
import { Copy, Download } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { download } from "@/browser/download";
import { useFormat } from "@/i18n/use-format";
import { Button } from "@/ui/button";
import { Select } from "@/ui/field";
import { ErrorNotice } from "@/ui/notice";
import { PageHeader } from "@/ui/page-header";
import { asCopy } from "./editor/new-parts";
import type { VersionProps } from "./instrument-view";
import { useCreateInstrument } from "./use-create-instrument";
import { useNames } from "./use-names";

type VersionHeaderProps = VersionProps & { form: Form; children: ReactNode };

/** What can be done with any version, followed by `children`: the actions of a draft or of a published one. */
export function VersionHeader({ opened, show, form, children }: VersionHeaderProps): ReactNode {
  const t = useTranslations("instruments");
  const locale = useLocale();
  const format = useFormat();
  const title = useNames().wording(form.title);
  const copy = useCreateInstrument();
  const { kind, version, versions, builtIn, publishedAt } = opened;
  // New items need the first language, and whoever copies a built-in instrument may not write English.
  const languages = builtIn ? [...new Set([locale, ...form.languages])] : form.languages;
  const status = (draft: boolean, number: number): string =>
    t(draft ? "status.draft" : "status.published", { version: number });

  async function exportFile(): Promise<void> {
    const { writeInstrumentFile } = await import("@teachline/formats/instrument-file");
    download(`${title}-v${version}.json`, writeInstrumentFile({ kind, form }), "application/json");
  }

  return (
    <>
      <PageHeader
        title={title}
        description={format.facts(
          t(`kinds.${kind}`),
          status(!publishedAt, version),
          builtIn ? t("list.builtIn") : publishedAt && format.instant(publishedAt),
        )}
        actions={
          <>
            {versions.length > 1 && (
              <Select
                aria-label={t("version")}
                data-testid="version"
                value={version}
                onChange={(event) => show(Number(event.target.value))}
              >
                {versions.map((each) => (
                  <option key={each.version} value={each.version}>
                    {status(each.draft, each.version)}
                  </option>
                ))}
              </Select>
            )}
            <Button data-testid="export-instrument" onClick={exportFile}>
              <Download />
              <span className="max-sm:sr-only">{t("export")}</span>
            </Button>
            <Button
              variant={builtIn ? "primary" : "secondary"}
              pending={copy.isPending || copy.isSuccess}
              data-testid="copy-instrument"
              onClick={() => copy.mutate({ kind, form: asCopy({ ...form, languages }) })}
            >
              <Copy />
              {builtIn ? t("copyToEdit") : <span className="max-sm:sr-only">{t("copy")}</span>}
            </Button>
            {children}
          </>
        }
      />
      <ErrorNotice error={copy.error} />
    </>
  );
}
