import { DEFAULT_FRAMEWORK } from "@teachline/domain/frameworks";
import Link from "next/link";
import type { ReactNode } from "react";
import { useFramework } from "@/levels/framework-switch";

export const QUIET_LINK = "text-accent underline-offset-2 hover:underline";

/** Opens a teacher's page in the framework being read. */
export function TeacherLink({ id, name }: { id: number; name: string }): ReactNode {
  const [framework] = useFramework();
  const query = framework.id === DEFAULT_FRAMEWORK.id ? "" : `?framework=${framework.id}`;
  return (
    <Link href={`/teachers/${id}${query}`} prefetch={false} className={`font-medium ${QUIET_LINK}`}>
      {name}
    </Link>
  );
}
