import { useQuery } from "@tanstack/react-query";
import { Bell } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useLive } from "@/live/use-live";
import { useSession } from "@/session/use-session";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { ReminderList } from "./reminder-list";

const MAX_COUNT_SHOWN = 99;
/** A live poll announces to the same room many times a second. */
const LIVE_REST_MS = 2000;

export function InboxBell(): ReactNode {
  const t = useTranslations("inbox");
  const trpc = useTRPC();
  const [open, setOpen] = useState(false);
  const count = useQuery(trpc.reminder.unread.queryOptions()).data ?? 0;
  useLive(`person:${useSession().person.id}`, [trpc.reminder.pathFilter()], LIVE_REST_MS);
  return (
    <>
      <Button
        variant="ghost"
        size="icon"
        className="relative"
        aria-label={t("bell", { count })}
        aria-haspopup="dialog"
        title={t("title")}
        data-testid="open-inbox"
        onClick={() => setOpen(true)}
      >
        <Bell />
        {count > 0 && (
          <span
            aria-hidden
            data-testid="unread-count"
            className="absolute top-0.5 left-4.5 min-w-4 rounded-full bg-accent px-1 font-semibold text-[10px] text-on-accent leading-4"
          >
            {count > MAX_COUNT_SHOWN ? `${MAX_COUNT_SHOWN}+` : count}
          </span>
        )}
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={t("title")}>
        <ReminderList anyUnread={count > 0} onChoose={() => setOpen(false)} />
      </Dialog>
    </>
  );
}
