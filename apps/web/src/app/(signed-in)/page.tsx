"use client";

import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { useFirstSteps } from "@/first-steps/use-first-steps";
import { useSession } from "@/session/use-session";
import { DeadEnd } from "@/shell/dead-end";
import { homeOf } from "@/shell/pages";

export default function Home(): ReactNode {
  const { person } = useSession();
  const firstSteps = useFirstSteps();
  if (firstSteps.isFetching) return null;
  const home = firstSteps.data?.leads ? "first-steps" : homeOf(person);
  return home ? redirect(`/${home}`) : <DeadEnd kind="no-role" />;
}
