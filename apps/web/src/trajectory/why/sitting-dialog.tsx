import { useQuery } from "@tanstack/react-query";
import type { Sitting } from "@teachline/domain/evidence";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Inputs, useTRPC } from "@/api/trpc";
import { useFormat } from "@/i18n/use-format";
import { Dialog } from "@/ui/dialog";
import { QueryView } from "@/ui/query-view";
import { EmptyState } from "@/ui/states";
import { SittingRow } from "../evidence/sitting-row";

type Teacher = Inputs["teacher"]["why"];

function Found({ input, sitting: { day, source, rater } }: { input: Teacher; sitting: Sitting }): ReactNode {
  const t = useTranslations("why.moves");
  const query = useQuery(useTRPC().teacher.evidence.queryOptions({ ...input, sources: [source], cursor: day }));
  return (
    <QueryView query={query}>
      {({ sittings }) => {
        const found = sittings.find((one) => one.day === day && one.rater === rater);
        return found ? (
          <ul className="*:grid-cols-1!">
            <SittingRow sitting={found} />
          </ul>
        ) : (
          <EmptyState title={t("gone")} />
        );
      }}
    </QueryView>
  );
}

type SittingDialogProps = { input: Teacher; sitting: Sitting | null; onClose: () => void };

/** One entry of the evidence list, which may lie many pages down it. */
export function SittingDialog({ input, sitting, onClose }: SittingDialogProps): ReactNode {
  const t = useTranslations("why.moves");
  const format = useFormat();
  return (
    <Dialog
      open={sitting !== null}
      onClose={onClose}
      title={sitting && t("evidence", { day: format.day(sitting.day) })}
      wide
    >
      {sitting && <Found input={input} sitting={sitting} />}
    </Dialog>
  );
}
