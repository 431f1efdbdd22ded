import { CircleCheck } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useFormat } from "@/i18n/use-format";
import { Button, ButtonLink } from "@/ui/button";
import { Card } from "@/ui/card";
import { EARLIER_HREF } from "../form-page";
import { SheetDetails } from "./sheet-details";
import type { Sheet, Teacher } from "./use-sheet";

/** The button that had the focus is gone, and it was a long way down the page. */
function arrive(heading: HTMLElement | null): void {
  if (!heading) return;
  scrollTo(0, 0);
  heading.focus();
}

type SavedObservationProps = { saved: Sheet & { teacher: Teacher }; onAnother: () => void };

export function SavedObservation({ saved, onAnother }: SavedObservationProps): ReactNode {
  const t = useTranslations("forms.observation");
  const { day } = useFormat();
  return (
    <Card data-testid="saved">
      <div className="mb-5 flex flex-col items-center border-b pt-3 pb-6 text-center">
        <span className="mb-3 rounded-full bg-positive-soft p-3 text-positive">
          <CircleCheck className="size-6" />
        </span>
        <h2 ref={arrive} tabIndex={-1} className="font-semibold text-lg outline-none">
          {t("saved")}
        </h2>
        <p className="mt-1 max-w-md text-muted">{t("savedText", { name: saved.teacher.name, day: day(saved.day) })}</p>
        <div className="mt-4 flex flex-wrap justify-center gap-2">
          <Button variant="primary" onClick={onAnother}>
            {t("another")}
          </Button>
          <ButtonLink href={EARLIER_HREF}>{t("earlier")}</ButtonLink>
        </div>
      </div>
      <SheetDetails answers={saved.answers} note={saved.note} />
    </Card>
  );
}
