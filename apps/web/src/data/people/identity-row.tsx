import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Outputs } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import type { Picked } from "@/people/person/person-picker";
import { Button } from "@/ui/button";

export type Entry = Outputs["identity"]["list"]["rows"][number];
export type Task = { action: "match" | "dismiss" | "reopen"; entry: Entry; person?: Picked };

export const nameOf = (entry: Entry): string => entry.label ?? entry.value;

export function IdentityRow({ entry, onTask }: { entry: Entry; onTask: (task: Task) => void }): ReactNode {
  const t = useTranslations("rosters.waiting");
  const format = useFormat();
  const { kind, value, label, state, held, sources, person, suggestions } = entry;
  const [likeliest] = suggestions;
  const button = (action: Task["action"], variant: "secondary" | "ghost"): ReactNode => (
    <Button
      variant={variant}
      size="small"
      aria-label={`${t(`${action}.button`)} ${nameOf(entry)}`}
      onClick={() => onTask({ action, entry })}
      data-testid={`${action}-identity`}
    >
      {t(`${action}.button`)}
    </Button>
  );

  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3" data-testid="identity">
      <div className="wrap-anywhere min-w-0 grow basis-64">
        <p className="font-medium">{nameOf(entry)}</p>
        <p className="text-muted text-xs">
          {format.facts(
            label && label !== value ? `${t(`kinds.${kind}`)} ${value}` : t(`kinds.${kind}`),
            held > 0 ? t(state === "waiting" ? "held" : "brought", { count: held }) : undefined,
            sources.length > 0
              ? t("from", { sources: format.list(sources.map((name) => name ?? t("feed"))) })
              : undefined,
          )}
        </p>
      </div>
      {state === "waiting" ? (
        <div className="flex flex-wrap items-center gap-2">
          {likeliest && (
            <button
              type="button"
              className="link wrap-anywhere mr-1 min-h-8 text-left max-sm:basis-full"
              onClick={() => onTask({ action: "match", entry, person: likeliest })}
              data-testid="suggestion"
            >
              {t("suggestion", { name: likeliest.name, staffId: likeliest.staffId })}
            </button>
          )}
          {button("match", "secondary")}
          {button("dismiss", "ghost")}
        </div>
      ) : (
        <div className="flex items-center gap-2">
          <span className="wrap-anywhere">
            {t(`states.${state}`, { name: person?.name ?? "", staffId: person?.staffId ?? "" })}
          </span>
          {button("reopen", "ghost")}
        </div>
      )}
    </li>
  );
}
