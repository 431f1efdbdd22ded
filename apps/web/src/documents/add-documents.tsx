import { useMutation } from "@tanstack/react-query";
import { MAX_DOCUMENT_BYTES } from "@teachline/domain/uploads";
import { Plus, Upload } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/api/trpc";
import { useErrorText } from "@/api/use-error-text";
import { Button } from "@/ui/button";
import { DialogActions } from "@/ui/dialog";
import { DialogButton } from "@/ui/dialog-button";
import { Checkbox, Field, Textarea } from "@/ui/field";
import { Form } from "@/ui/form";
import { NameInput } from "@/ui/name-input";
import { Notice } from "@/ui/notice";
import { Segmented } from "@/ui/segmented";
import { useRefreshDocuments } from "./use-document";

const MEGABYTES = MAX_DOCUMENT_BYTES / 2 ** 20;
const MAX_TITLE_CHARS = 200;

type Source = { title: string; file: File };
type Outcome = { name: string; text: string; documentId?: number };

export function AddDocuments(): ReactNode {
  const t = useTranslations("documents.add");
  return (
    <DialogButton wide variant="primary" size="medium" icon={<Plus />} label={t("title")} data-testid="add-documents">
      {(close) => <AddForm onClose={close} />}
    </DialogButton>
  );
}

function titleOf({ name }: File): string {
  return (name.replace(/\.[a-z]+$/i, "").trim() || name).slice(0, MAX_TITLE_CHARS).toWellFormed();
}

function AddForm({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations("documents.add");
  const tCommon = useTranslations("common");
  const router = useRouter();
  const errorText = useErrorText();
  const refresh = useRefreshDocuments();
  const [way, setWay] = useState<"files" | "paste">("files");
  const [files, setFiles] = useState<File[]>([]);
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const add = useMutation(useTRPC().document.add.mutationOptions({ onSuccess: refresh }));

  async function addOne({ title, file }: Source, shared: boolean): Promise<Outcome & { isNew?: boolean }> {
    const { name } = file;
    if (file.size > MAX_DOCUMENT_BYTES) return { name, text: t("tooLarge", { megabytes: MEGABYTES }) };
    const form = new FormData();
    form.set("file", file);
    form.set("title", title);
    form.set("shared", String(shared));
    return add.mutateAsync(form).then(
      (added) => ({ ...added, name, text: added.isNew ? t("added") : t("addedBefore", { title: added.title }) }),
      (error) => ({ name, text: errorText(error) }),
    );
  }

  // One at a time, so that a file which is refused holds up none of the others.
  const addAll = useMutation({
    async mutationFn({ sources, shared }: { sources: Source[]; shared: boolean }) {
      const done = [];
      setOutcomes([]);
      for (const source of sources) {
        done.push(await addOne(source, shared));
        setOutcomes([...done]);
      }
      setFiles([]);
      return done;
    },
  });

  function submit(text: (name: string) => string): void {
    const pasted = { title: text("title"), file: new File([text("text")], text("title")) };
    const sources = way === "paste" ? [pasted] : files.map((file) => ({ title: titleOf(file), file }));
    addAll.mutate(
      { sources, shared: text("shared") !== "" },
      { onSuccess: ([first, second]) => first?.isNew && !second && router.push(`/documents/${first.documentId}`) },
    );
  }

  return (
    <Form onSubmit={submit}>
      <Segmented
        label={t("way")}
        testId="way"
        className="self-start"
        options={(["files", "paste"] as const).map((value) => ({ value, label: t(value) }))}
        value={way}
        onChange={setWay}
      />
      {way === "files" ? (
        <label className="relative flex flex-col items-center gap-1.5 rounded-xl border border-line-strong border-dashed p-6 text-center outline-accent hover:bg-sunken has-focus-visible:outline-2">
          <Upload className="size-5 text-muted" />
          <span className="wrap-anywhere font-medium">{files.map(({ name }) => name).join(" · ") || t("choose")}</span>
          <span className="text-muted text-xs">{t("limits", { megabytes: MEGABYTES })}</span>
          <input
            type="file"
            multiple
            accept=".txt,.md,.markdown,.docx,.doc,.pdf"
            className="absolute inset-0 cursor-pointer opacity-0"
            data-testid="document-files"
            onChange={({ target }) => {
              setFiles([...(target.files ?? [])]);
              target.value = "";
            }}
          />
        </label>
      ) : (
        <>
          <Field label={t("name")}>
            <NameInput name="title" data-testid="title" />
          </Field>
          <Field label={t("text")}>
            <Textarea name="text" required rows={10} data-testid="text" />
          </Field>
        </>
      )}
      <div>
        <Checkbox name="shared" label={t("share")} data-testid="shared" />
        <p className="text-muted text-xs">{t("shareHint")}</p>
      </div>
      {outcomes.map(({ name, text, documentId }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the list only grows, and two files may share a name.
        <Notice key={index} tone={documentId ? "positive" : "negative"} data-testid="outcome">
          <p className="font-medium">
            {documentId ? (
              <Link className="link" href={`/documents/${documentId}`}>
                {name}
              </Link>
            ) : (
              name
            )}
          </p>
          {text}
        </Notice>
      ))}
      <DialogActions>
        <Button onClick={onClose}>{tCommon("close")}</Button>
        <Button
          type="submit"
          variant="primary"
          disabled={way === "files" && files.length === 0}
          pending={addAll.isPending}
          data-testid="add"
        >
          {t("submit")}
        </Button>
      </DialogActions>
    </Form>
  );
}
