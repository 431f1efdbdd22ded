import type { ActivityKind } from "@teachline/domain/activity/activity";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useSession } from "@/session/use-session";
import { Field, Input, Textarea } from "@/ui/field";
import { NameInput } from "@/ui/name-input";

type Details = { title?: string; instructions: string; link: string | null; dueOn: string | null };

export function readDetails(text: (name: string) => string): Details {
  return {
    title: text("title") || undefined,
    instructions: text("instructions"),
    link: text("link") || null,
    dueOn: text("dueOn") || null,
  };
}

export function DetailFields({ kind, details }: { kind: ActivityKind; details?: Details }): ReactNode {
  const t = useTranslations("courses.issue");
  const { today, timeZone } = useSession();
  const dueOn = details?.dueOn ?? undefined;
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-[1fr_15rem]">
        <Field label={t("title")}>
          <NameInput name="title" defaultValue={details?.title} data-autofocus data-testid="activity-title" />
        </Field>
        <Field label={t("due")} hint={t("dueHint", { timeZone })}>
          <Input
            name="dueOn"
            type="date"
            min={dueOn && dueOn < today ? dueOn : today}
            defaultValue={dueOn}
            data-testid="activity-due"
          />
        </Field>
      </div>
      <Field label={t("instructions")}>
        <Textarea
          name="instructions"
          rows={2}
          maxLength={2000}
          defaultValue={details?.instructions}
          data-testid="activity-instructions"
        />
      </Field>
      {(kind === "task" || details?.link) && (
        <Field label={t("link")} hint={t("linkHint")}>
          <Input
            name="link"
            type="url"
            pattern="https?://.+"
            maxLength={2000}
            defaultValue={details?.link ?? ""}
            data-testid="activity-link"
          />
        </Field>
      )}
    </>
  );
}
