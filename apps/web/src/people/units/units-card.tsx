import { Pencil, Plus, Trash2 } from "lucide-react";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import { UnitForm, type UnitTask } from "./unit-form";
import { membersWithin, type Unit } from "./unit-tree";

const ACTIONS = [
  { action: "create", Icon: Plus },
  { action: "rename", Icon: Pencil },
  { action: "remove", Icon: Trash2 },
] as const;

export function UnitsCard({ units }: { units: Unit[] }): ReactNode {
  const t = useTranslations("people.units");
  const [task, setTask] = useState<UnitTask | null>(null);
  const close = (): void => setTask(null);
  return (
    <Card title={t("title")} description={t("description")}>
      <ul className="divide-y" data-testid="units">
        {units.map((unit) => {
          const count = membersWithin(units, unit.id);
          const isRoot = unit.parentId === null;
          return (
            <li key={unit.id} className="flex items-center py-1.5" data-testid="unit">
              {unit.path.slice(1).map((step) => (
                <span key={step} className="-my-1.5 ml-1 w-3 shrink-0 self-stretch border-l sm:w-5" />
              ))}
              <div className="flex min-w-0 grow flex-wrap items-baseline gap-x-3">
                <span className="wrap-anywhere font-medium">{unit.name}</span>
                <Link href={isRoot ? "/people" : `/people?unit=${unit.id}`} prefetch={false} className="link">
                  {t("members", { count })}
                </Link>
                {unit.members > 0 && unit.members < count && (
                  <span className="text-muted text-xs">{t("direct", { count: unit.members })}</span>
                )}
              </div>
              {ACTIONS.map(({ action, Icon }) => (
                <Button
                  key={action}
                  variant="ghost"
                  size="icon"
                  className={action === "remove" && (isRoot || count > 0) ? "invisible" : undefined}
                  title={t(`${action}.title`, { name: unit.name })}
                  aria-label={t(`${action}.title`, { name: unit.name })}
                  onClick={() => setTask({ action, unit })}
                  data-testid={`${action}-unit`}
                >
                  <Icon />
                </Button>
              ))}
            </li>
          );
        })}
      </ul>
      <Dialog open={task !== null} onClose={close} title={task && t(`${task.action}.title`, { name: task.unit.name })}>
        {task && <UnitForm task={task} onDone={close} />}
      </Dialog>
    </Card>
  );
}
