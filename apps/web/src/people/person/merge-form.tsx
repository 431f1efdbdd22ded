import { useMutation, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { Button } from "@/ui/button";
import { DialogActions } from "@/ui/dialog";
import { ErrorNotice } from "@/ui/notice";
import { Segmented } from "@/ui/segmented";
import { Skeleton } from "@/ui/states";
import type { Unit } from "../units/unit-tree";
import { MergePreview } from "./merge-preview";
import type { Person } from "./person";
import { PersonPicker, type Picked } from "./person-picker";

type MergeFormProps = { units: Unit[]; person: Person; onDone: () => void };

export function MergeForm({ units, person, onDone }: MergeFormProps): ReactNode {
  const t = useTranslations("rosters.merge");
  const common = useTranslations("common");
  const trpc = useTRPC();
  const [twin, setTwin] = useState<Picked | null>(null);
  const [isChosen, setChosen] = useState(false);
  const [keeps, setKeeps] = useState<"first" | "twin">("first");
  const twinId = twin?.id ?? person.id;
  const ids = keeps === "first" ? { keptId: person.id, otherId: twinId } : { keptId: twinId, otherId: person.id };
  const merge = useMutation(trpc.merge.confirm.mutationOptions(useSaved(t("done"), onDone)));
  const preview = useQuery(
    trpc.merge.preview.queryOptions(ids, { enabled: isChosen && !merge.isPending && !merge.isSuccess, gcTime: 0 }),
  );

  if (!twin || !isChosen) {
    return (
      <div className="flex flex-col gap-3">
        <p className="text-muted">{t("intro")}</p>
        <PersonPicker firstSearch={person.name} exceptId={person.id} value={twin} onChange={setTwin} />
        <DialogActions>
          <Button onClick={onDone}>{common("cancel")}</Button>
          <Button variant="primary" disabled={!twin} onClick={() => setChosen(true)} data-testid="compare">
            {t("compare")}
          </Button>
        </DialogActions>
      </div>
    );
  }
  return (
    <div className="flex flex-col gap-3">
      <Segmented
        label={t("keep")}
        testId="keep"
        options={[
          { value: "first", label: t("keepOne", { staffId: person.staffId }) },
          { value: "twin", label: t("keepOne", { staffId: twin.staffId }) },
        ]}
        value={keeps}
        onChange={setKeeps}
      />
      {preview.data ? (
        <MergePreview units={units} merge={preview.data} />
      ) : (
        !preview.error && <Skeleton className="h-80" />
      )}
      <ErrorNotice error={merge.error ?? preview.error} />
      <DialogActions>
        <Button onClick={() => setChosen(false)}>{t("choose")}</Button>
        <Button
          variant="danger"
          disabled={!preview.data}
          pending={merge.isPending}
          onClick={() => merge.mutate(ids)}
          data-testid="submit"
        >
          {t("submit")}
        </Button>
      </DialogActions>
    </div>
  );
}
