import { Menu, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef } from "react";
import { useSession } from "@/session/use-session";
import { Button } from "@/ui/button";
import { Navigation } from "./navigation";

/** The menu where there is no room for the sidebar. The browser's modal dialog keeps and returns the focus. */
export function MenuDrawer(): ReactNode {
  const t = useTranslations();
  const { person, institution } = useSession();
  const drawer = useRef<HTMLDialogElement>(null);
  const close = (): void => drawer.current?.close();
  return (
    <>
      <Button
        variant="ghost"
        size="icon"
        className="-ml-2"
        aria-label={t("shell.menu")}
        aria-haspopup="dialog"
        data-testid="open-menu"
        onClick={() => drawer.current?.showModal()}
      >
        <Menu />
      </Button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: this is a tap on the backdrop; the dialog handles Escape. */}
      <dialog
        ref={drawer}
        aria-label={t("shell.menu")}
        onClick={(event) => event.target === drawer.current && close()}
        className="h-dvh max-h-none w-72 max-w-[85vw] overscroll-contain border-r bg-surface text-ink shadow-float backdrop:bg-scrim"
      >
        <div className="flex min-h-full flex-col gap-4 p-3">
          <div className="flex items-center justify-between gap-2 border-b pb-3 pl-2.5">
            <p className="min-w-0">
              <span className="block truncate font-semibold">{person.name}</span>
              <span className="block truncate text-muted text-xs">{institution}</span>
            </p>
            <Button variant="ghost" size="icon" aria-label={t("common.close")} onClick={close}>
              <X />
            </Button>
          </div>
          <Navigation onChoose={close} />
        </div>
      </dialog>
    </>
  );
}
