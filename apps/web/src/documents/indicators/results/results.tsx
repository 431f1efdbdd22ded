import { INDICATOR_DESCRIPTIONS } from "@teachline/domain/indicator-descriptions";
import type { Indicator } from "@teachline/domain/indicators";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useFormat } from "@/i18n/use-format";
import { Dialog } from "@/ui/dialog";
import { useLabelName } from "../labels";
import { SentenceList } from "../sentence-list";
import type { Coverage, Material } from "../use-indicators";
import { CoverageCard } from "./coverage-card";
import { GapsCard } from "./gaps-card";
import { HeatMapCard } from "./heat-map-card";
import { RepeatsCard } from "./repeats-card";

/** An indicator's sentences, in one chapter or in the whole document. */
export type Opened = { indicator: Indicator; chapter?: { title: string; from: number; to: number } };

export function Results({ document, coverage }: { document: Material; coverage: Coverage }): ReactNode {
  const t = useTranslations("indicators.sentences");
  const format = useFormat();
  const nameOf = useLabelName();
  const [opened, setOpened] = useState<Opened>();
  return (
    <>
      <CoverageCard coverage={coverage} onOpen={setOpened} />
      {coverage.isWhole && <GapsCard document={document} coverage={coverage} onOpen={setOpened} />}
      <HeatMapCard documentId={document.id} onOpen={setOpened} />
      <RepeatsCard documentId={document.id} />
      <Dialog
        wide
        open={opened !== undefined}
        onClose={() => setOpened(undefined)}
        title={opened && format.facts(nameOf(opened.indicator), opened.chapter?.title)}
      >
        {opened && (
          <>
            <p className="mb-3 text-muted">
              {format.sentences(format.text(INDICATOR_DESCRIPTIONS[opened.indicator]), t("marks"))}
            </p>
            <SentenceList
              document={document}
              filter={{ indicator: opened.indicator, from: opened.chapter?.from, to: opened.chapter?.to }}
            />
          </>
        )}
      </Dialog>
    </>
  );
}
