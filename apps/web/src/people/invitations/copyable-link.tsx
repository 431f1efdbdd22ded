import { Check, Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "@/ui/button";
import { Input } from "@/ui/field";

type CopyableLinkProps = { name: string; link: string; autoFocus: boolean };

export function CopyableLink({ name, link, autoFocus }: CopyableLinkProps): ReactNode {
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
      <Input
        ref={input}
        readOnly
        value={link}
        aria-label={t("linkOf", { name })}
        onFocus={(event) => event.target.select()}
        data-testid="invitation-link"
      />
      <Button className="min-w-26" autoFocus={autoFocus} onClick={copy} data-testid="copy-link">
        {state === "copied" ? <Check className="text-positive" /> : <Copy />}
        <span aria-live="polite">{t(state)}</span>
      </Button>
    </div>
  );
}
