"use client";

import { UserRound } from "lucide-react";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { useSession } from "@/session/use-session";
import { DeadEnd } from "@/shell/dead-end";
import { homeOf } from "@/shell/pages";

export default function Home(): ReactNode {
  const home = homeOf(useSession().person);
  return home ? redirect(`/${home}`) : <DeadEnd kind="no-role" icon={UserRound} />;
}
