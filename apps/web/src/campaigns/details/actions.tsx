import { useMutation, useQueryClient } from "@tanstack/react-query";
import { BellRing, Lock, Pencil, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useSaved } from "@/api/use-saved";
import { useFormat } from "@/i18n/use-format";
import { ConfirmButton } from "@/ui/confirm";
import { useToast } from "@/ui/toast";
import { type Schedule, ScheduleFields } from "../schedule-fields";
import type { Campaign } from "../status-badge";

type Props = { campaign: Campaign };

export function RemindButton({ campaign }: Props): ReactNode {
  const t = useTranslations("campaigns.actions");
  const toast = useToast();
  const { sentences } = useFormat();
  const mutation = useMutation(
    useTRPC().campaign.remind.mutationOptions({
      onSuccess: ({ reminded, skipped }) =>
        toast(sentences(t("reminded", { count: reminded }), skipped > 0 && t("skipped", { count: skipped }))),
    }),
  );
  return (
    <ConfirmButton
      icon={<BellRing />}
      label={t("remind")}
      testId="remind"
      mutation={mutation}
      onConfirm={(close) => mutation.mutate({ campaignId: campaign.id }, { onSuccess: close })}
    >
      <p>{sentences(t(`remindText.${campaign.audience}`), t("remindLimit"))}</p>
    </ConfirmButton>
  );
}

export function EditButton({ campaign }: Props): ReactNode {
  const t = useTranslations();
  const { id: campaignId, title, opensOn, closesOn } = campaign;
  const [changes, setChanges] = useState<Partial<Schedule>>({});
  const schedule = { title, opensOn, closesOn, ...changes };
  const mutation = useMutation(useTRPC().campaign.edit.mutationOptions(useSaved(t("campaigns.actions.saved"))));
  return (
    <ConfirmButton
      icon={<Pencil />}
      label={t("campaigns.actions.edit")}
      confirmLabel={t("common.save")}
      testId="edit-campaign"
      mutation={mutation}
      onConfirm={(close) => mutation.mutate({ campaignId, ...schedule }, { onSuccess: close })}
      onOpen={() => setChanges({})}
    >
      <ScheduleFields
        value={schedule}
        onChange={(more) => setChanges({ ...changes, ...more })}
        started={campaign.hasAnswers}
      />
    </ConfirmButton>
  );
}

export function CloseButton({ campaign }: Props): ReactNode {
  const t = useTranslations("campaigns.actions");
  const mutation = useMutation(useTRPC().campaign.close.mutationOptions(useSaved(t("closed"))));
  return (
    <ConfirmButton
      icon={<Lock />}
      label={t("close")}
      variant="danger"
      testId="close-campaign"
      mutation={mutation}
      onConfirm={(close) => mutation.mutate({ campaignId: campaign.id }, { onSuccess: close })}
    >
      <p>{t(campaign.audience === "teachers" ? "closeText.teachers" : "closeText.students")}</p>
    </ConfirmButton>
  );
}

export function DeleteButton({ campaign }: Props): ReactNode {
  const t = useTranslations("campaigns.actions");
  const trpc = useTRPC();
  const queryClient = useQueryClient();
  const router = useRouter();
  const toast = useToast();
  const mutation = useMutation(
    trpc.campaign.delete.mutationOptions({
      onSuccess: () => {
        queryClient.removeQueries(trpc.campaign.list.pathFilter());
        toast(t("deleted"));
        router.replace("/campaigns");
      },
    }),
  );
  return (
    <ConfirmButton
      icon={<Trash2 />}
      label={t("delete")}
      variant="danger"
      testId="delete-campaign"
      mutation={mutation}
      onConfirm={(close) => mutation.mutate({ campaignId: campaign.id }, { onSuccess: close })}
    >
      <p>{t("deleteText")}</p>
    </ConfirmButton>
  );
}
