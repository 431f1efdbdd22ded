import { useParams } from "next/navigation";
import type { ReactNode } from "react";
import { idIn } from "@/browser/address-numbers";
import { DeadEnd } from "./dead-end";

/** Gives the number that ends the address. */
export function WithId({ children }: { children: (id: number) => ReactNode }): ReactNode {
  const id = idIn(useParams<{ id: string }>().id);
  return id ? children(id) : <DeadEnd kind="not-found" />;
}
