"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { NotesForm } from "@/interviews/notes-form";
import { useSession } from "@/session/use-session";
import { DeadEnd } from "@/shell/dead-end";
import { PageHeader } from "@/ui/page-header";

export default function NewInterview(): ReactNode {
  const t = useTranslations("interviews");
  const router = useRouter();
  if (!useSession().person.roles.includes("observer")) return <DeadEnd kind="no-permission" />;
  return (
    <div className="mx-auto flex w-full max-w-4xl flex-col gap-4 sm:gap-5">
      <PageHeader title={t("new")} description={t("form.description")} />
      <NotesForm onSaved={(id) => router.push(`/interviews/${id}`)} />
    </div>
  );
}
