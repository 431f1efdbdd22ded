"use client";

import { usePathname } from "next/navigation";
import { type ReactNode, useEffect, useRef } from "react";
import { useMediaQuery } from "@/browser/use-media-query";
import { FollowFeatures } from "@/features/follow-features";
import { forgetDrafts } from "@/forms/draft/draft-store";
import { UnreadNotice } from "@/notice/notice-dialog";
import { OutboxBanner } from "@/observations/outbox/outbox-banner";
import { FollowAccess } from "@/session/follow-access";
import { signInPath } from "@/session/return-path";
import { startAfresh } from "@/session/start-afresh";
import { useIsSigningOut } from "@/session/use-is-signing-out";
import { SessionContext, useSessionQuery } from "@/session/use-session";
import { FailedState } from "@/ui/states";
import { DeadEnd } from "./dead-end";
import { mayOpen, pageAt } from "./pages";
import { PublicFrame } from "./public-frame";
import { Sidebar } from "./sidebar";
import { TopBar } from "./top-bar";

/** The frame of every page that needs a session. It only spares people a refusal: the server decides who sees what. */
export function SignedInFrame({ children }: { children: ReactNode }): ReactNode {
  const { data: session, error, refetch } = useSessionQuery();
  const page = pageAt(usePathname());
  const roomForSidebar = useMediaQuery("(min-width: 80rem)");
  const personId = session && (session.person?.id ?? null);
  const firstPersonId = useRef(personId);
  const signingOut = useIsSigningOut();

  useEffect(() => {
    // Signing out leaves by itself, with no way back to this page: the next to sign in may be someone else.
    if (signingOut) return;
    firstPersonId.current ??= personId;
    if (personId) forgetDrafts(personId);
    if (personId === null) void startAfresh(signInPath(location));
    // Someone else has signed in, in another tab.
    else if (personId !== firstPersonId.current) void startAfresh("/");
  }, [personId, signingOut]);

  if (!session && error) {
    return (
      <PublicFrame>
        <FailedState error={error} onRetry={() => refetch()} />
      </PublicFrame>
    );
  }
  if (!session?.person) return <div className="h-14 border-b bg-surface" />;
  const permitted = !page || mayOpen(session.person, page);
  return (
    <SessionContext value={{ ...session, person: session.person }}>
      <FollowAccess />
      <FollowFeatures />
      <TopBar withMenu={!roomForSidebar} />
      <div className="flex grow print:block">
        {roomForSidebar && <Sidebar />}
        <main id="content" className="page-width flex min-w-0 flex-col gap-4 pt-6 pb-16 sm:gap-5 sm:pt-8 print:p-0">
          <OutboxBanner />
          {permitted ? children : <DeadEnd kind="no-permission" />}
        </main>
      </div>
      <UnreadNotice />
    </SessionContext>
  );
}
