import { useMutation } from "@tanstack/react-query";
import { MAX_CLASS_SIZE } from "@teachline/domain/activity/activity";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { Field, Input } from "@/ui/field";
import { Form } from "@/ui/form";
import { FormFooter } from "@/ui/form-footer";
import { NameInput } from "@/ui/name-input";

export function AddCourseForm({ onDone }: { onDone: () => void }): ReactNode {
  const t = useTranslations("courses.list");
  const add = useMutation(useTRPC().course.add.mutationOptions(useSaved(t("added"), onDone)));
  return (
    <Form
      onSubmit={(text) => add.mutate({ name: text("name"), className: text("class"), classSize: Number(text("size")) })}
    >
      <p className="text-muted">{t("addNote")}</p>
      <Field label={t("name")}>
        <NameInput name="name" data-autofocus data-testid="course-name" />
      </Field>
      <div className="grid grid-cols-2 gap-4">
        <Field label={t("class")}>
          <NameInput name="class" data-testid="class-name" />
        </Field>
        <Field label={t("size")}>
          <Input name="size" type="number" required min={1} max={MAX_CLASS_SIZE} data-testid="class-size" />
        </Field>
      </div>
      <FormFooter mutation={add} onCancel={onDone} />
    </Form>
  );
}
