import type { RuleTally } from "@teachline/domain/log-rules/tally-rules";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Card } from "@/ui/card";
import { Field, Input } from "@/ui/field";
import { RuleOutcome } from "./rule-outcome";
import { RuleWords } from "./rule-words";

export function TryCard({ find }: { find: RuleTally["find"] }): ReactNode {
  const t = useTranslations("logRules.try");
  const [action, setAction] = useState("");
  const rule = find(action);
  return (
    <Card title={t("title")} description={t("description")}>
      <Field label={t("label")}>
        <Input
          value={action}
          placeholder={t("placeholder")}
          onChange={(event) => setAction(event.target.value)}
          data-testid="try-action"
        />
      </Field>
      <div role="status" className="mt-3 flex min-h-12 flex-col gap-1.5" data-testid="try-result">
        {rule ? (
          <>
            <RuleOutcome rule={rule} />
            <p>
              <span className="text-muted">{t("byRule", { number: rule.position + 1 })}</span>
              <RuleWords when={rule.when} />
            </p>
          </>
        ) : (
          action.trim() && <p className="text-muted">{t("none")}</p>
        )}
      </div>
    </Card>
  );
}
