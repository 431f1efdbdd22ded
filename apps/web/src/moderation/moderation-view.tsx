import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useLive } from "@/live/use-live";
import { useSession } from "@/session/use-session";
import { PageHeader } from "@/ui/page-header";
import { ModeratorsCard } from "./moderators-card";
import { Queue } from "./queue";

export function ModerationView(): ReactNode {
  const t = useTranslations();
  const trpc = useTRPC();
  const { person } = useSession();
  useLive(`person:${person.id}`, [trpc.moderation.pathFilter(), trpc.session.pathFilter()], 1000);
  return (
    <>
      <PageHeader title={t("shell.pages.moderation")} description={t("moderation.description")} />
      {person.roles.includes("administrator") && <ModeratorsCard />}
      {person.moderates && <Queue />}
    </>
  );
}
