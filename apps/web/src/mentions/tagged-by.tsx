import type { ModelLabel } from "@teachline/domain/text-models";
import type { ReactNode } from "react";
import { ModelBadge } from "@/text-models/model-badge";

/** Names each of the models once. */
export function TaggedBy({ label, models }: { label: string; models: ModelLabel[] }): ReactNode {
  const distinct = [...new Map(models.map((model) => [model.hash, model])).values()];
  if (distinct.length === 0) return null;
  return (
    <div className="mt-3 flex flex-wrap items-center gap-1.5 text-muted text-xs" data-testid="tagged-by">
      {label}
      {distinct.map((model) => (
        <ModelBadge key={model.hash} model={model} />
      ))}
    </div>
  );
}
