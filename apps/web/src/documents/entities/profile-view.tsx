import type { ReactNode } from "react";
import { QueryView } from "@/ui/query-view";
import type { DocumentHeading } from "../use-document";
import { ProfilesCard } from "./profiles-card";
import { useProfile } from "./use-profile";

export function ProfileView({ document }: { document: DocumentHeading }): ReactNode {
  return (
    <QueryView query={useProfile(document.id)}>
      {(profile) => <ProfilesCard sides={[{ document, profile }]} />}
    </QueryView>
  );
}
