import type { ModelLabel } from "@teachline/domain/text-models";
import { Cpu } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/ui/badge";

export function useModelName(): (model: Pick<ModelLabel, "size" | "version">) => string {
  const t = useTranslations("textModels");
  return ({ size, version }) => t("name", { size: t(`sizes.${size}`), version });
}

/** Which model gave an answer, and what it learned from. */
export function ModelBadge({ model }: { model: ModelLabel }): ReactNode {
  const t = useTranslations("textModels");
  const name = useModelName();
  return (
    <span className="inline-flex flex-wrap items-center gap-x-2 gap-y-1 text-muted text-xs" data-testid="model-badge">
      <Badge>
        <Cpu />
        {name(model)}
      </Badge>
      {t(`learnedFrom.${model.task}`, { version: model.version })}
    </span>
  );
}
