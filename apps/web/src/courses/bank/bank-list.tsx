import { useMutation } from "@tanstack/react-query";
import { OPTION_LETTERS } from "@teachline/domain/activity/question";
import { nearestPage, rowsOfPage } from "@teachline/domain/paging";
import { Pencil, SearchX, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { pageIn } from "@/browser/address-numbers";
import { useUrlFilters } from "@/browser/use-url-filters";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm";
import { Pagination } from "@/ui/pagination";
import { SearchInput } from "@/ui/search-input";
import { EmptyState } from "@/ui/states";
import { type Sheet, TableDownload } from "@/ui/table-download";
import { QuestionLine } from "./question-line";
import { TopicSelect } from "./topic-controls";
import { type Filed, searchBank, topicsOf } from "./use-bank";

const PAGE_SIZE = 25;

export function BankList({ bank, onEdit }: { bank: Filed[]; onEdit: (filed: Filed) => void }): ReactNode {
  const t = useTranslations("courses");
  const [filters, setFilters] = useUrlFilters({ topic: "", search: "", page: "1" });
  const [doomed, setDoomed] = useState<Filed[]>([]);
  const remove = useMutation(
    useTRPC().questionBank.delete.mutationOptions(useSaved(t("deleted"), () => setDoomed([]))),
  );
  const topic = topicsOf(bank).includes(filters.topic) ? filters.topic : "";
  const found = searchBank(bank, { ...filters, topic });
  const page = nearestPage(pageIn(filters.page), found.length, PAGE_SIZE);

  const table = (): Sheet => ({
    columns: [t("bank.topic"), t("question.type"), t("question.text"), t("question.right"), ...OPTION_LETTERS],
    rows: found.map(({ topic, question: { type, text, correct, options } }) => [
      topic,
      t(`question.types.${type}`),
      text,
      correct.map((index) => OPTION_LETTERS[index]).join(""),
      ...[...OPTION_LETTERS].map((_, index) => options[index] ?? null),
    ]),
  });

  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <SearchInput
          label={t("bank.search")}
          value={filters.search}
          onChange={(search) => setFilters({ search, page: "1" })}
          className="grow basis-56"
        />
        <TopicSelect
          bank={bank}
          value={topic}
          onChange={(topic) => setFilters({ topic, page: "1" })}
          className="basis-52 max-sm:grow"
        />
        <TableDownload name="question-bank" table={table} />
      </div>
      <div className="my-2 flex min-h-8 items-center justify-between gap-2">
        <p role="status" className="text-muted">
          {t("bank.count", { count: found.length })}
        </p>
        {found.length > 1 && (topic || filters.search) && (
          <Button size="small" variant="ghost" onClick={() => setDoomed(found)}>
            {t("bank.deleteFound")}
          </Button>
        )}
      </div>
      {found.length === 0 && <EmptyState icon={SearchX} title={t("bank.noMatch")} />}
      <ul>
        {rowsOfPage(found, page, PAGE_SIZE).map((filed) => (
          <li key={filed.id} className="flex gap-1 border-t py-3" data-testid="bank-question">
            <QuestionLine question={filed.question} topic={filed.topic} />
            <Button
              size="icon"
              variant="ghost"
              aria-label={t("editNamed", { name: filed.question.text })}
              onClick={() => onEdit(filed)}
              data-testid="edit"
            >
              <Pencil />
            </Button>
            <Button
              size="icon"
              variant="ghost"
              aria-label={t("deleteNamed", { name: filed.question.text })}
              onClick={() => setDoomed([filed])}
              data-testid="delete"
            >
              <Trash2 />
            </Button>
          </li>
        ))}
      </ul>
      <Pagination
        page={page}
        pageSize={PAGE_SIZE}
        total={found.length}
        onChange={(next) => setFilters({ page: String(next) })}
      />
      <ConfirmDialog
        open={doomed.length > 0}
        onClose={() => setDoomed([])}
        title={t("bank.deleteTitle", { count: doomed.length })}
        label={t("delete")}
        mutation={remove}
        onConfirm={() => remove.mutate({ questionIds: doomed.map(({ id }) => id) })}
      >
        <p>{t("bank.frozen")}</p>
      </ConfirmDialog>
    </>
  );
}
