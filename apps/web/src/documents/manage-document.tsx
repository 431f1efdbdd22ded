import { useMutation } from "@tanstack/react-query";
import { Lock, Pencil, Trash2, Users } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { ConfirmButton } from "@/ui/confirm";
import { Field } from "@/ui/field";
import { NameInput } from "@/ui/name-input";
import { type DocumentHeading, useRefreshDocuments } from "./use-document";

export function ManageDocument({ document }: { document: DocumentHeading }): ReactNode {
  const t = useTranslations("documents.manage");
  const router = useRouter();
  const trpc = useTRPC().document;
  const refresh = useRefreshDocuments();
  const [title, setTitle] = useState(document.title);
  const leave = (): void => {
    router.replace("/documents");
    void refresh();
  };
  const rename = useMutation(trpc.rename.mutationOptions({ onSuccess: refresh }));
  const share = useMutation(trpc.share.mutationOptions({ onSuccess: document.isOwn ? refresh : leave }));
  const remove = useMutation(trpc.delete.mutationOptions({ onSuccess: leave }));
  const { id: documentId, shared } = document;
  return (
    <>
      <ConfirmButton
        size="small"
        icon={<Pencil />}
        label={t("rename")}
        testId="rename"
        mutation={rename}
        onOpen={() => setTitle(document.title)}
        onConfirm={(close) => rename.mutate({ documentId, title }, { onSuccess: close })}
      >
        <Field label={t("title")}>
          <NameInput
            data-autofocus
            data-testid="title"
            value={title}
            onChange={({ target }) => setTitle(target.value)}
          />
        </Field>
      </ConfirmButton>
      <ConfirmButton
        size="small"
        icon={shared ? <Lock /> : <Users />}
        label={t(shared ? "unshare" : "share")}
        testId="share"
        mutation={share}
        onConfirm={(close) => share.mutate({ documentId, shared: !shared }, { onSuccess: close })}
      >
        <p>{shared ? t("unshareWarning", { name: document.owner }) : t("shareWarning")}</p>
      </ConfirmButton>
      <ConfirmButton
        size="small"
        variant="danger"
        icon={<Trash2 />}
        label={t("delete")}
        testId="delete"
        mutation={remove}
        onConfirm={() => remove.mutate({ documentId })}
      >
        <p>{t("deleteWarning", { title: document.title })}</p>
      </ConfirmButton>
    </>
  );
}
