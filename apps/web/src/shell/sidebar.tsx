import type { ReactNode } from "react";
import { Navigation } from "./navigation";

export function Sidebar(): ReactNode {
  return (
    <div className="w-52 shrink-0 border-r bg-surface print:hidden">
      <div className="sticky top-0 max-h-dvh overflow-y-auto px-3 py-5">
        <Navigation />
      </div>
    </div>
  );
}
