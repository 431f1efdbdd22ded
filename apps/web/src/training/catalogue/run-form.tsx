import { useMutation } from "@tanstack/react-query";
import { TRAINING_LIMITS } from "@teachline/domain/training";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { Field, Input } from "@/ui/field";
import { Form } from "@/ui/form";
import { FormFooter } from "@/ui/form-footer";
import type { Entry, Run } from "../use-training";
import { HoursField } from "./entry-form";

export function RunForm({ entry, run, onDone }: { entry: Entry; run?: Run; onDone: () => void }): ReactNode {
  const t = useTranslations("training");
  const save = useMutation(useTRPC().training.saveRun.mutationOptions(useSaved(t("saved"), onDone)));
  return (
    <Form
      onSubmit={(text) =>
        save.mutate({
          id: run?.id,
          entryId: entry.id,
          startsOn: text("startsOn"),
          endsOn: text("endsOn"),
          seats: Number(text("seats")),
          hours: Number(text("hours")),
          place: text("place"),
        })
      }
    >
      <div className="grid grid-cols-2 gap-4">
        {(["startsOn", "endsOn"] as const).map((name) => (
          <Field key={name} label={t(`form.${name}`)}>
            <Input name={name} type="date" required min="1990-01-01" max="2199-12-31" defaultValue={run?.[name]} />
          </Field>
        ))}
        <Field label={t("form.seats")}>
          <Input
            name="seats"
            type="number"
            required
            min={1}
            max={TRAINING_LIMITS.seats}
            defaultValue={run?.seats ?? run?.taken}
          />
        </Field>
        <HoursField hours={(run ?? entry).hours} />
      </div>
      <Field label={t("form.place")}>
        <Input name="place" maxLength={200} defaultValue={run?.place} />
      </Field>
      <FormFooter mutation={save} onCancel={onDone} />
    </Form>
  );
}
