import { ArrowDown, ArrowUp, Copy, type LucideIcon, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/ui/button";
import type { Step } from "./edit-form";

type IconButtonProps = { icon: LucideIcon; label: string; action: string; onClick?: () => void };

/** Without `onClick` it is dimmed. It is never disabled, which would drop the keyboard's focus. */
export function IconButton({ icon: Icon, label, action, onClick }: IconButtonProps): ReactNode {
  return (
    <Button
      variant="ghost"
      size="icon"
      className="aria-disabled:opacity-40"
      aria-label={label}
      title={label}
      aria-disabled={!onClick}
      data-testid={action}
      data-action={action}
      onClick={onClick}
    >
      <Icon />
    </Button>
  );
}

type PartActionsProps = {
  /** Such as "item 2.3". */
  name: string;
  first: boolean;
  last: boolean;
  move: (step: Step) => void;
  duplicate?: () => void;
  remove: () => void;
};

/** For a section, an item or an option. */
export function PartActions({ name, first, last, move, duplicate, remove }: PartActionsProps): ReactNode {
  const t = useTranslations("instruments.editor");
  return (
    <div className="ml-auto flex shrink-0">
      <IconButton icon={ArrowUp} label={t("up", { name })} action="up" onClick={first ? undefined : () => move(-1)} />
      <IconButton
        icon={ArrowDown}
        label={t("down", { name })}
        action="down"
        onClick={last ? undefined : () => move(1)}
      />
      {duplicate && <IconButton icon={Copy} label={t("duplicate", { name })} action="duplicate" onClick={duplicate} />}
      <IconButton icon={Trash2} label={t("remove", { name })} action="remove" onClick={remove} />
    </div>
  );
}
