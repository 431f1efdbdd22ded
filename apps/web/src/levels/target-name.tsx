import { targetName } from "@teachline/domain/targets";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Swatch } from "@/ui/swatch";
import { dimensionColor } from "./dimension-color";

/** The name of a keyword or a dimension, in the reader's language. */
export function TargetName({ id }: { id: string }): ReactNode {
  return useFormat().text(targetName(id));
}

/** A dimension's name behind its colour. */
export function DimensionLabel({ id }: { id: string }): ReactNode {
  return (
    <span className="inline-flex items-baseline gap-1.5">
      <Swatch color={dimensionColor(id)} />
      <TargetName id={id} />
    </span>
  );
}
