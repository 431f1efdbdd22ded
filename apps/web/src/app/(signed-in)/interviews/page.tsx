"use client";

import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { InterviewList } from "@/interviews/interview-list";
import { InterviewMentions } from "@/interviews/interview-mentions";
import { useSession } from "@/session/use-session";
import { ButtonLink } from "@/ui/button";
import { PageHeader } from "@/ui/page-header";

export default function Interviews(): ReactNode {
  const t = useTranslations("interviews");
  const isObserver = useSession().person.roles.includes("observer");
  return (
    <>
      <PageHeader
        title={t("title")}
        description={t("description")}
        actions={
          isObserver && (
            <ButtonLink href="/interviews/new" variant="primary" data-testid="new-interview">
              <Plus />
              {t("new")}
            </ButtonLink>
          )
        }
      />
      <InterviewList isObserver={isObserver} />
      <InterviewMentions />
    </>
  );
}
