import { useMutation, useQuery } from "@tanstack/react-query";
import { spellKey, studentLink } from "@teachline/domain/student-protocol";
import { Printer } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useDeferredValue } from "react";
import { type Outputs, useTRPC } from "@/api/trpc";
import { useUrlFilters } from "@/browser/use-url-filters";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Field, Select } from "@/ui/field";
import { QueryView } from "@/ui/query-view";
import { Skeleton } from "@/ui/states";
import { type Sheet, TableDownload } from "@/ui/table-download";
import type { Campaign } from "../status-badge";
import { codesIn, inBatches } from "./batches";
import { ClassSheet } from "./class-sheet";

type Classes = Outputs["campaign"]["classes"];
type Issued = Outputs["campaign"]["codes"];
type Choice = { value: string; label: string; classes: Classes };

type CodeSheetsProps = { campaign: Campaign; classes: Classes; origin: string };

export function CodeSheets({ campaign, classes, origin }: CodeSheetsProps): ReactNode {
  const t = useTranslations("campaigns");
  const { id: campaignId, title, opensOn, closesOn } = campaign;
  const issue = useMutation(useTRPC().campaign.codes.mutationOptions()).mutateAsync;
  const [filters, setFilters] = useUrlFilters({ print: "part-1" });
  const { batches, single } = useChoices(classes);
  const chosen = [...batches, ...single].find(({ value }) => value === filters.print) ?? (batches[0] as Choice);

  async function codesOf(wanted: Classes): Promise<Issued> {
    const issued = await issue({ campaignId, classIds: wanted.map(({ id }) => id) });
    return wanted.flatMap(({ id }) => issued.filter(({ classId }) => classId === id));
  }

  // Each call is audited, and gives the same codes, so it is made once for each choice.
  const query = useQuery({
    queryKey: ["codes", campaignId, chosen.classes],
    queryFn: () => codesOf(chosen.classes),
    staleTime: Infinity,
    gcTime: 0,
  });
  // Drawing a thousand QR codes takes seconds, during which the page must answer.
  const drawn = useDeferredValue(query.data);
  const ready = drawn === query.data ? drawn : undefined;

  const table = async (wanted: Classes): Promise<Sheet> => ({
    columns: [t("columns.className"), t("columns.code"), t("columns.link")],
    rows: (await codesOf(wanted)).flatMap(({ className, codes }) =>
      codes.map((code) => [className, spellKey(code), studentLink(origin, code)]),
    ),
  });
  const options = (choices: Choice[]): ReactNode =>
    choices.map(({ value, label }) => (
      <option key={value} value={value}>
        {label}
      </option>
    ));
  return (
    <>
      <Card className="flex flex-col gap-4 print:hidden">
        <Field label={t("codes.classes")} hint={t("codes.same")} className="max-w-xl">
          <Select
            value={chosen.value}
            onChange={(event) => setFilters({ print: event.target.value })}
            data-testid="code-classes"
          >
            <optgroup label={t("codes.batches")}>{options(batches)}</optgroup>
            <optgroup label={t("codes.single")}>{options(single)}</optgroup>
          </Select>
        </Field>
        <div className="flex flex-wrap items-center gap-3">
          <Button variant="primary" disabled={!ready} onClick={() => print()} data-testid="print-codes">
            <Printer />
            {t("codes.print")}
          </Button>
          {chosen.classes.length < classes.length && (
            <TableDownload
              name="codes"
              label={t("codes.these")}
              table={() => table(chosen.classes)}
              data-testid="download-chosen"
            />
          )}
          <TableDownload
            name="codes"
            label={t("codes.everything")}
            table={() => table(classes)}
            data-testid="download-codes"
          />
        </div>
      </Card>
      <QueryView query={query}>{() => !ready && <Skeleton />}</QueryView>
      <div hidden={!ready} className="space-y-4 print:space-y-0">
        {drawn?.map(({ classId, className, codes }) => (
          <ClassSheet key={classId} name={className} {...{ title, opensOn, closesOn, origin, codes }} />
        ))}
      </div>
    </>
  );
}

function useChoices(classes: Classes): { batches: Choice[]; single: Choice[] } {
  const t = useTranslations("campaigns.codes");
  return {
    batches: inBatches(classes).map((batch, index, { length: parts }) => {
      const about = { count: codesIn(batch), first: batch[0]?.name ?? "", last: batch.at(-1)?.name ?? "" };
      const label = parts === 1 ? t("everyClass", about) : t("batch", { ...about, part: index + 1, parts });
      return { value: `part-${index + 1}`, label, classes: batch };
    }),
    single: classes.map((one) => ({
      value: `class-${one.id}`,
      label: t("oneClass", { name: one.name, count: one.size }),
      classes: [one],
    })),
  };
}
