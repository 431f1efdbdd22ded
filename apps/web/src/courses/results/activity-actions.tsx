import { useMutation } from "@tanstack/react-query";
import { Copy, Pencil, Presentation, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { Button, ButtonLink } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm";
import { Dialog } from "@/ui/dialog";
import { Form } from "@/ui/form";
import { FormFooter } from "@/ui/form-footer";
import { OpenButton } from "../course/activity-controls";
import { ClassChoice } from "../issue/class-choice";
import { DetailFields, readDetails } from "../issue/detail-fields";
import type { Course, Results } from "../with-course";

export function ActivityActions({ course, results }: { course: Course; results: Results }): ReactNode {
  const t = useTranslations("courses");
  const [trpc, router] = [useTRPC(), useRouter()];
  const [doing, setDoing] = useState<"edit" | "copy" | "delete" | null>(null);
  const [courseIds, setCourseIds] = useState<number[]>([]);
  const done = (): void => setDoing(null);
  const revise = useMutation(trpc.activity.revise.mutationOptions(useSaved(t("bank.saved"), done)));
  const copy = useMutation(trpc.activity.copy.mutationOptions(useSaved(t("results.copied"), done)));
  const remove = useMutation(
    trpc.activity.delete.mutationOptions({ onSuccess: () => router.replace(`/courses/${course.id}`) }),
  );
  const activityId = results.id;
  return (
    <>
      {results.kind !== "poll" && !course.past && (
        <Button variant="ghost" size="small" onClick={() => setDoing("edit")} data-testid="edit">
          <Pencil />
          {t("edit")}
        </Button>
      )}
      <Button variant="ghost" size="small" onClick={() => setDoing("copy")} data-testid="copy">
        <Copy />
        {t("results.copy")}
      </Button>
      <Button variant="ghost" size="small" onClick={() => setDoing("delete")} data-testid="delete">
        <Trash2 />
        {t("delete")}
      </Button>
      <ButtonLink href={`/courses/${course.id}/projector?activity=${activityId}`} data-testid="projector">
        <Presentation />
        {t("projector.title")}
      </ButtonLink>
      <OpenButton activity={results} past={course.past} />
      <Dialog wide open={doing === "edit"} onClose={done} title={t("edit")}>
        <Form onSubmit={(text) => revise.mutate({ activityId, ...readDetails(text) })}>
          <DetailFields kind={results.kind} details={results} />
          <FormFooter mutation={revise} onCancel={done} />
        </Form>
      </Dialog>
      <Dialog open={doing === "copy"} onClose={done} title={t("results.copy")}>
        <Form onSubmit={() => copy.mutate({ activityId, courseIds })}>
          <p className="text-muted">{t("results.copyNote")}</p>
          <ClassChoice courseIds={courseIds} onChange={setCourseIds} />
          <FormFooter mutation={copy} label={t("results.copy")} onCancel={done} />
        </Form>
      </Dialog>
      <ConfirmDialog
        open={doing === "delete"}
        onClose={done}
        title={t("deleteNamed", { name: results.title })}
        label={t("delete")}
        mutation={remove}
        onConfirm={() => remove.mutate({ activityId })}
      >
        <p>{t("results.deleteNote", { count: results.responses })}</p>
      </ConfirmDialog>
    </>
  );
}
