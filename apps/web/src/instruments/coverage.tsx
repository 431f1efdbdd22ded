import { countItemsOn } from "@teachline/domain/form/count-items";
import type { Form } from "@teachline/domain/form/form";
import { FRAMEWORKS } from "@teachline/domain/frameworks";
import type { InstrumentKind } from "@teachline/domain/instrument";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DimensionLabel } from "@/levels/target-name";
import { Badge } from "@/ui/badge";
import { Card } from "@/ui/card";
import { Notice } from "@/ui/notice";

export function Coverage({ form, kind }: { form: Form; kind: InstrumentKind }): ReactNode {
  const t = useTranslations();
  if (kind === "interview") return <Notice>{t("instruments.kindHints.interview")}</Notice>;
  return (
    <div className="flex flex-col gap-3" data-testid="coverage">
      <p className="text-muted text-xs">{t("instruments.coverage.hint")}</p>
      {FRAMEWORKS.map(({ id, dimensions }) => (
        <Card key={id} title={t(`common.frameworks.${id}`)}>
          <dl className="flex flex-col gap-1.5">
            {dimensions.map((dimension) => {
              const count = countItemsOn(form, dimension);
              return (
                <div key={dimension.id} className="flex items-baseline justify-between gap-3">
                  <dt>
                    <DimensionLabel id={dimension.id} />
                  </dt>
                  <dd className="shrink-0 tabular-nums">
                    {count > 0 ? (
                      t("instruments.coverage.items", { count })
                    ) : (
                      <Badge>{t("instruments.coverage.none")}</Badge>
                    )}
                  </dd>
                </div>
              );
            })}
          </dl>
        </Card>
      ))}
    </div>
  );
}
