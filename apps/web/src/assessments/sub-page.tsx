import { ArrowLeft } from "lucide-react";
import { useParams } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ComponentType, ReactNode } from "react";
import { validate as isUuid } from "uuid";
import { DeadEnd } from "@/shell/dead-end";
import { ButtonLink } from "@/ui/button";

export function SubPage({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("assessments");
  return (
    <div className="mx-auto flex w-full max-w-4xl flex-col gap-4 sm:gap-5">
      <ButtonLink href="/assessments" variant="ghost" size="small" className="-mb-2 -ml-2.5 self-start">
        <ArrowLeft />
        {t("title")}
      </ButtonLink>
      {children}
    </div>
  );
}

/** The page of the submission or attempt whose id is in the address. */
export function RecordPage({ view: View }: { view: ComponentType<{ id: string }> }): ReactNode {
  const { id } = useParams<{ id: string }>();
  if (!isUuid(id)) return <DeadEnd kind="not-found" />;
  return (
    <SubPage>
      <View key={id} id={id} />
    </SubPage>
  );
}
