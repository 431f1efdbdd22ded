import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Table, Th } from "@/ui/table";
import { TableDownload } from "@/ui/table-download";

/** `counts[labelled][answered]`, both in the order of `classes`. */
type MatrixProps = { classes: { code: string; name: string; support: number }[]; counts: number[][] };

export function ConfusionMatrix({ classes, counts }: MatrixProps): ReactNode {
  const t = useTranslations("textModels.report");
  const rows = classes
    .map((one, at) => ({ ...one, at, answers: counts[at] ?? [] }))
    .filter(({ support }) => support > 0);
  const sheet = () => ({
    columns: [t("labelled"), ...classes.map(({ code }) => code)],
    rows: rows.map(({ name, answers }) => [name, ...answers]),
  });
  return (
    <section data-testid="confusion">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 className="font-semibold">{t("confusion")}</h3>
        <TableDownload name="retraining-confusion" table={sheet} />
      </div>
      <p className="text-muted text-xs">{t("confusionHint")}</p>
      <Table label={t("confusion")} className="whitespace-nowrap tabular-nums">
        <thead>
          <tr>
            <Th>{t("labelled")}</Th>
            {classes.map(({ code, name }) => (
              <th
                key={code}
                scope="col"
                title={name}
                className="min-w-8 py-2 text-center font-medium text-muted text-xs"
              >
                {code}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, at, answers }) => (
            <tr key={name}>
              <th scope="row" className="py-1.5 pr-3 font-medium">
                {name}
              </th>
              {classes.map(({ code }, column) => (
                <td
                  key={code}
                  className={clsx(
                    "text-center",
                    answers[column]
                      ? ["font-medium", column === at ? "bg-positive-soft" : "bg-warning-soft"]
                      : "text-muted",
                  )}
                >
                  {answers[column] || "·"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </section>
  );
}
