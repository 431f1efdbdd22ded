import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Checkbox } from "@/ui/field";
import { Notice } from "@/ui/notice";

type ClassChoiceProps = { courseIds: number[]; onChange: (courseIds: number[]) => void };

/** The teacher's courses whose term is not over. */
export function ClassChoice({ courseIds, onChange }: ClassChoiceProps): ReactNode {
  const t = useTranslations("courses");
  const format = useFormat();
  const current = useQuery(useTRPC().course.list.queryOptions()).data?.filter((course) => !course.past);
  if (!current) return null;
  if (current.length === 0) return <Notice>{t("list.none")}</Notice>;
  const severalTerms = new Set(current.map(({ term }) => term.start)).size > 1;
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-medium">{t("issue.classes")}</legend>
      <div className="flex flex-wrap gap-x-6">
        {current.map(({ id, name, className, term }) => (
          <Checkbox
            key={id}
            label={format.facts(name, className, severalTerms && format.term(term))}
            checked={courseIds.includes(id)}
            required={courseIds.length === 0}
            data-testid="issue-class"
            onChange={({ target }) =>
              onChange(target.checked ? [...courseIds, id] : courseIds.filter((one) => one !== id))
            }
          />
        ))}
      </div>
    </fieldset>
  );
}
