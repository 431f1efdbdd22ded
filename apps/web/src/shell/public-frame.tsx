"use client";

import type { ReactNode } from "react";
import { Logo } from "./logo";
import { PreferenceSwitches } from "./preference-switches";

/** The frame of the pages that need no session. */
export function PublicFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <header className="page-width flex h-14 items-center justify-between">
        <Logo />
        <div className="flex items-center">
          <PreferenceSwitches />
        </div>
      </header>
      <main className="mx-auto flex max-w-md flex-col gap-5 px-4 pt-6 pb-16 sm:pt-16">{children}</main>
    </>
  );
}
