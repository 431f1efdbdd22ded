import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useUrlFilters } from "@/browser/use-url-filters";
import { PageHeader } from "@/ui/page-header";
import { Segmented } from "@/ui/segmented";

type View = { label: string; content: ReactNode };
type FormPageProps = { title: string; description: string; form: View; earlier: View };

/** The address of a form page's list of earlier records, relative to the page. */

/** A page that shows either a form or what its reader has sent before. */
export function FormPage({ title, description, form, earlier }: FormPageProps): ReactNode {
  const t = useTranslations("forms");
  const [filters, setFilters] = useUrlFilters({ view: "form" });
  const view = filters.view === "earlier" ? "earlier" : "form";
  return (
    <div className="mx-auto flex w-full max-w-4xl flex-col gap-4 sm:gap-5">
      <PageHeader title={title} description={description} />
      <Segmented
        label={t("view")}
        testId="view"
        className="sm:self-start"
        options={[
          { value: "form", label: form.label },
          { value: "earlier", label: earlier.label },
        ]}
        value={view}
        onChange={(chosen) => setFilters({ view: chosen })}
      />
      {(view === "form" ? form : earlier).content}
    </div>
  );
}
