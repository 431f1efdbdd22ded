import { useMutation } from "@tanstack/react-query";
import { DEFAULT_FRAMEWORK, FRAMEWORKS } from "@teachline/domain/frameworks";
import { targetName } from "@teachline/domain/targets";
import { termAfter } from "@teachline/domain/terms";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { useFormat } from "@/i18n/use-format";
import { useSession } from "@/session/use-session";
import { Checkbox, Field, Input, Select } from "@/ui/field";
import { Form } from "@/ui/form";
import { FormFooter } from "@/ui/form-footer";
import type { Plan } from "../use-training";

const TARGET_GROUPS = [
  ...DEFAULT_FRAMEWORK.dimensions.map(({ id, name, weights }) => ({ name, ids: [id, ...Object.keys(weights)] })),
  ...FRAMEWORKS.filter((one) => one !== DEFAULT_FRAMEWORK).map(({ name, dimensions }) => ({
    name,
    ids: dimensions.map(({ id }) => id),
  })),
];

/** `taken` are the targets that have a goal already. */
type GoalFormProps = { goal?: Plan["goals"][number]; taken?: string[]; onDone: () => void };

export function GoalForm({ goal, taken = [], onDone }: GoalFormProps): ReactNode {
  const t = useTranslations("training");
  const format = useFormat();
  const { today, termStartMonths } = useSession();
  const save = useMutation(useTRPC().training.saveGoal.mutationOptions(useSaved(t("saved"), onDone)));
  return (
    <Form
      onSubmit={(text, data) =>
        save.mutate({
          target: goal?.target ?? text("target"),
          level: Number(text("level")),
          dueOn: text("dueOn"),
          shared: data.has("shared"),
        })
      }
    >
      {!goal && (
        <Field label={t("goals.target")}>
          <Select name="target">
            {TARGET_GROUPS.map(({ name, ids }) => (
              <optgroup key={name.en} label={format.text(name)}>
                {ids
                  .filter((id) => !taken.includes(id))
                  .map((id) => (
                    <option key={id} value={id}>
                      {format.text(targetName(id))}
                    </option>
                  ))}
              </optgroup>
            ))}
          </Select>
        </Field>
      )}
      <Field label={t("goals.level")}>
        <Input name="level" type="number" required min={1} max={100} defaultValue={goal?.level} />
      </Field>
      <Field label={t("goals.dueOn")}>
        <Input
          name="dueOn"
          type="date"
          required
          max="2199-12-31"
          defaultValue={goal?.dueOn ?? termAfter(today, termStartMonths).end}
        />
      </Field>
      <Checkbox name="shared" label={t("goals.share")} defaultChecked={goal?.shared} />
      <FormFooter mutation={save} onCancel={onDone} />
    </Form>
  );
}
