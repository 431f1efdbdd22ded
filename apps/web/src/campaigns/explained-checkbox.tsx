import { type ComponentProps, type ReactNode, useId } from "react";
import { Checkbox } from "@/ui/field";

export function ExplainedCheckbox({ hint, ...rest }: ComponentProps<typeof Checkbox> & { hint: string }): ReactNode {
  const hintId = useId();
  return (
    <div>
      <Checkbox className="font-medium" aria-describedby={hintId} {...rest} />
      <p id={hintId} className="pl-6 text-muted">
        {hint}
      </p>
    </div>
  );
}
