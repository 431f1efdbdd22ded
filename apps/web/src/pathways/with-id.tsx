import { Compass } from "lucide-react";
import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { DeadEnd } from "@/shell/dead-end";

/** Gives the number that ends the address. */
export function WithId({ children }: { children: (id: number) => ReactNode }): ReactNode {
  const { id } = useParams<{ id: string }>();
  return /^[1-9]\d{0,8}$/.test(id) ? children(Number(id)) : <DeadEnd kind="not-found" icon={Compass} />;
}
