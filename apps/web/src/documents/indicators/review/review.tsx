import { INDICATORS } from "@teachline/domain/indicators";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { oneOf, useUrlFilters } from "@/browser/use-url-filters";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { Dialog } from "@/ui/dialog";
import { Select } from "@/ui/field";
import { IndicatorOptions } from "../labels";
import { Figures } from "../results/summary";
import { SentenceList } from "../sentence-list";
import { LabelledSetsLink } from "../sets/labelled-sets-link";
import { Retraining } from "../sets/retraining";
import type { Coverage, Material } from "../use-indicators";
import { ReviewDesk } from "./review-desk";

export function Review({ document, coverage }: { document: Material; coverage: Coverage }): ReactNode {
  const t = useTranslations("indicators");
  const [filters, setFilters] = useUrlFilters({ indicator: "" });
  const indicator = oneOf(filters.indicator, INDICATORS);
  const [showsReviewed, setShowsReviewed] = useState(false);
  const actions = (
    <>
      <Select
        aria-label={t("review.filter")}
        className="w-64"
        data-testid="review-filter"
        value={indicator ?? ""}
        onChange={(event) => setFilters({ indicator: event.target.value })}
      >
        <option value="">{t("review.everything")}</option>
        <IndicatorOptions />
      </Select>
      <Button data-testid="show-reviewed" onClick={() => setShowsReviewed(true)}>
        {t("review.reviewed")}
      </Button>
    </>
  );
  return (
    <>
      <Card
        title={t("review.title")}
        description={t(indicator ? "review.narrowed" : "review.description")}
        actions={actions}
      >
        <ReviewDesk key={indicator} documentId={document.id} indicator={indicator} />
      </Card>
      <Card>
        <Figures coverage={coverage} />
      </Card>
      <Retraining>
        <LabelledSetsLink />
      </Retraining>
      <Dialog wide open={showsReviewed} onClose={() => setShowsReviewed(false)} title={t("review.reviewed")}>
        <SentenceList document={document} filter={{ standing: "reviewed" }} />
      </Dialog>
    </>
  );
}
