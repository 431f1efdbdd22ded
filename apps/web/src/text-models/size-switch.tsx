import { useQuery } from "@tanstack/react-query";
import { MODEL_SIZES, type ModelSize, type TextTask } from "@teachline/domain/text-models";
import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { useSession } from "@/session/use-session";
import { Segmented } from "@/ui/segmented";

type SizeSwitchProps = {
  task: TextTask;
  /** Without one, the size that the server would choose is shown. */
  value?: ModelSize;
  onChange: (size: ModelSize) => void;
};

/** Offers the choice where there is one, and otherwise says how to get it. */
export function SizeSwitch({ task, value, onChange }: SizeSwitchProps): ReactNode {
  const t = useTranslations("textModels");
  const { person } = useSession();
  const { data } = useQuery(useTRPC().textModel.status.queryOptions());
  if (!data?.reachable) return null;
  if (!data.models[task].full) {
    const link = (text: ReactNode): ReactNode => (
      <Link href="/models?tab=text" className="link">
        {text}
      </Link>
    );
    return (
      <p className="text-muted text-xs" data-testid="size-unavailable">
        {person.roles.includes("administrator") ? t.rich("switch.fetch", { link }) : t("switch.ask")}
      </p>
    );
  }
  return (
    <Segmented
      label={t("switch.label")}
      testId="size"
      options={MODEL_SIZES.map((size) => ({ value: size, label: t(`sizes.${size}`) }))}
      value={value ?? "full"}
      onChange={onChange}
    />
  );
}
