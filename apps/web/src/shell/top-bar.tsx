import { useMutation } from "@tanstack/react-query";
import { LogOut } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useErrorText } from "@/api/use-error-text";
import { forgetDrafts } from "@/forms/draft/draft-store";
import { startAfresh } from "@/session/start-afresh";
import { useSession } from "@/session/use-session";
import { Button } from "@/ui/button";
import { useToast } from "@/ui/toast";
import { Logo } from "./logo";
import { Navigation } from "./navigation";
import { pagesFor } from "./pages";
import { PreferenceSwitches } from "./preference-switches";

export function TopBar(): ReactNode {
  const t = useTranslations("shell");
  const { person, institution } = useSession();
  const toast = useToast();
  const errorText = useErrorText();
  const signOut = useMutation(
    useTRPC().session.signOut.mutationOptions({
      onSuccess: () => {
        forgetDrafts();
        return startAfresh("/sign-in");
      },
      onError: (error) => toast(errorText(error), "negative"),
    }),
  );
  return (
    <header className="border-b bg-surface">
      <a href="#content" className="link absolute top-2 left-2 z-50 rounded-lg bg-surface p-3 not-focus:sr-only">
        {t("skip")}
      </a>
      <div className="page-width grid grid-cols-[auto_1fr] items-center gap-x-5 lg:grid-cols-[auto_1fr_auto]">
        <Logo />
        <Navigation
          pages={pagesFor(person.roles)}
          className="max-lg:-mx-3 self-stretch max-lg:order-last max-lg:col-span-2"
        />
        <div className="flex h-12 items-center justify-end lg:h-14">
          <p className="mr-3 max-w-48 text-right text-xs max-sm:hidden">
            <span className="block truncate font-medium" data-testid="signed-in-as">
              {person.name}
            </span>
            <span className="block truncate text-muted">{institution}</span>
          </p>
          <PreferenceSwitches />
          <Button
            variant="ghost"
            size="icon"
            aria-label={t("signOut")}
            title={t("signOut")}
            data-testid="sign-out"
            disabled={signOut.isPending}
            onClick={() => signOut.mutate()}
          >
            <LogOut />
          </Button>
        </div>
      </div>
    </header>
  );
}
