"use client";

import { CircleCheck } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SetUpForm } from "@/entry/set-up-form";
import { useSessionQuery } from "@/session/use-session";
import { ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { Notice } from "@/ui/notice";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";

export default function SetUp(): ReactNode {
  const t = useTranslations();
  const token = useSearchParams().get("token");
  const session = useSessionQuery();
  const done = (
    <EmptyState
      icon={CircleCheck}
      title={t("entry.setUp.done")}
      action={<ButtonLink href="/">{t("shell.home")}</ButtonLink>}
    />
  );
  return (
    <>
      <PageHeader title={t("entry.setUp.title")} description={t("entry.setUp.description")} />
      <Card>
        <QueryView query={session} isEmpty={({ needsSetUp }) => !needsSetUp} empty={done}>
          {() => (token ? <SetUpForm token={token} /> : <Notice tone="accent">{t("entry.signIn.needsSetUp")}</Notice>)}
        </QueryView>
      </Card>
    </>
  );
}
