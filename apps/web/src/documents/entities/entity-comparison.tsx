import type { ReactNode } from "react";
import { QueryView } from "@/ui/query-view";
import type { DocumentHeading } from "../use-document";
import { ProfilesCard } from "./profiles-card";
import { TermChanges } from "./term-changes";
import { useProfile } from "./use-profile";

export function EntityComparison({ before, after }: { before: DocumentHeading; after: DocumentHeading }): ReactNode {
  const [earlier, later] = [useProfile(before.id), useProfile(after.id)];
  return (
    <>
      <QueryView query={earlier}>
        {(first) => (
          <QueryView query={later}>
            {(second) => (
              <ProfilesCard
                sides={[
                  { document: before, profile: first },
                  { document: after, profile: second },
                ]}
              />
            )}
          </QueryView>
        )}
      </QueryView>
      <TermChanges before={before} after={after} />
    </>
  );
}
