import { Check, Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useRef, useState } from "react";
import { Button } from "./button";
import { Input } from "./field";

type CopyInputProps = ComponentProps<"input"> & { buttonTestId?: string };

/** Text to be pasted elsewhere, with a button that copies it. */
export function CopyInput({ autoFocus, buttonTestId = "copy", ...rest }: CopyInputProps): ReactNode {
  const t = useTranslations("people.links");
  const input = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<"copy" | "copied" | "selected">("copy");

  function copy(): void {
    input.current?.select();
    // navigator.clipboard does not exist on plain http, which is how many colleges serve their own network.
    setState(document.execCommand("copy") ? "copied" : "selected");
  }

  return (
    <div className="flex min-w-0 gap-2">
      <Input ref={input} readOnly onFocus={(event) => event.target.select()} {...rest} />
      <Button className="min-w-26" autoFocus={autoFocus} onClick={copy} data-testid={buttonTestId}>
        {state === "copied" ? <Check className="text-positive" /> : <Copy />}
        <span aria-live="polite">{t(state)}</span>
      </Button>
    </div>
  );
}
