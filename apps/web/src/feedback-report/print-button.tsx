import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Printer } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { useTRPC } from "@/api/trpc";
import { useErrorText } from "@/api/use-error-text";
import { Button } from "@/ui/button";
import { ROLL_UP_KINDS, type ScopeInput } from "./report";

type PrintButtonProps = { scope: ScopeInput; onPrinting: (printing: boolean) => void };

/** Fetches every row of the lists first, since a browser lays out its pages without waiting. */
export function PrintButton({ scope, onPrinting }: PrintButtonProps): ReactNode {
  const t = useTranslations("feedbackReport");
  const errorText = useErrorText();
  const trpc = useTRPC();
  const queries = useQueryClient();
  const printWhole = useMutation({
    async mutationFn() {
      const lists = ROLL_UP_KINDS.map((kind) => trpc.feedbackReport.rollUp.queryOptions({ ...scope, kind, all: true }));
      await Promise.all(lists.map((list) => queries.fetchQuery(list)));
      flushSync(() => onPrinting(true));
      addEventListener("afterprint", () => onPrinting(false), { once: true });
      print();
    },
    networkMode: "always",
  });
  return (
    <>
      <Button
        className="ml-auto"
        data-testid="feedback-print"
        pending={printWhole.isPending}
        onClick={() => printWhole.mutate()}
      >
        <Printer />
        {t("print")}
      </Button>
      {printWhole.error && (
        <p role="alert" className="text-negative text-xs">
          {errorText(printWhole.error)}
        </p>
      )}
    </>
  );
}
