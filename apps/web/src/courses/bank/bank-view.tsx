import { ClipboardPaste, Library, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useUrlFilters } from "@/browser/use-url-filters";
import { BackLink } from "@/ui/back-link";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import { PageHeader } from "@/ui/page-header";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { BankList } from "./bank-list";
import { PasteForm } from "./paste-form";
import { QuestionForm } from "./question-form";
import { type Filed, useBank } from "./use-bank";

export function BankView(): ReactNode {
  const t = useTranslations("courses");
  const query = useBank();
  const [{ topic }] = useUrlFilters({ topic: "" });
  const [doing, setDoing] = useState<"add" | "paste" | Filed | null>(null);
  const editing = typeof doing === "object" && doing ? doing : undefined;
  const done = (): void => setDoing(null);
  return (
    <>
      <BackLink href="/courses">{t("list.title")}</BackLink>
      <PageHeader
        title={t("list.bank")}
        description={t("bank.description")}
        actions={
          <>
            <Button onClick={() => setDoing("paste")} data-testid="paste-questions">
              <ClipboardPaste />
              {t("bank.paste")}
            </Button>
            <Button variant="primary" onClick={() => setDoing("add")} data-testid="add-question">
              <Plus />
              {t("bank.add")}
            </Button>
          </>
        }
      />
      <Card>
        <QueryView
          query={query}
          isEmpty={(bank) => bank.length === 0}
          empty={
            <EmptyState icon={Library} title={t("bank.none")}>
              {t("bank.noneNext")}
            </EmptyState>
          }
        >
          {(bank) => <BankList bank={bank} onEdit={setDoing} />}
        </QueryView>
      </Card>
      <Dialog wide open={doing !== null} onClose={done} title={t(`bank.${typeof doing === "string" ? doing : "edit"}`)}>
        {doing === "paste" ? (
          <PasteForm topic={topic} onDone={done} />
        ) : (
          <QuestionForm filed={editing} topic={topic} onDone={done} />
        )}
      </Dialog>
    </>
  );
}
