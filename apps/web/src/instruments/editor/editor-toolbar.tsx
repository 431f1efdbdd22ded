import { untranslated } from "@teachline/domain/form/form-texts";
import clsx from "clsx";
import { Redo2, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge } from "@/ui/badge";
import { Segmented } from "@/ui/segmented";
import { useNames } from "../use-names";
import { useEditor } from "./editor-context";
import { LanguagesDialog } from "./languages-dialog";
import { IconButton } from "./part-actions";
import type { DraftForm } from "./use-draft-form";

type EditorToolbarProps = { draft: DraftForm; setLanguage: (language: string) => void; children: ReactNode };

/** Stays in view, and so does a failure to save, in `children`. */
export function EditorToolbar({ draft, setLanguage, children }: EditorToolbarProps): ReactNode {
  const t = useTranslations("instruments");
  const { form, language } = useEditor();
  const names = useNames();
  const status = draft.save.error ? "failed" : draft.save.unsaved ? "saving" : "saved";
  const options = form.languages.map((value) => {
    const count = untranslated(form, value).length;
    const label = (
      <>
        {names.language(value)}
        {count > 0 && (
          <Badge tone="warning" title={t("languages.missing", { count })}>
            <span aria-hidden>{count}</span>
            <span className="sr-only">{t("languages.missing", { count })}</span>
          </Badge>
        )}
      </>
    );
    return { value, label };
  });

  return (
    <div className="sticky top-0 z-10 -mx-1 -my-2 flex flex-col gap-2 bg-page px-1 py-2">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <Segmented
          label={t("languages.writing")}
          testId="language"
          options={options}
          value={language}
          onChange={setLanguage}
        />
        <LanguagesDialog setLanguage={setLanguage} />
        <div className="ml-auto flex items-center">
          <span
            data-testid="save-status"
            data-status={status}
            className={clsx("mr-2 text-xs", status === "failed" ? "text-negative" : "text-muted")}
          >
            {t(`save.${status}`)}
          </span>
          <IconButton icon={Undo2} label={t("editor.undo")} action="undo" onClick={draft.undo} />
          <IconButton icon={Redo2} label={t("editor.redo")} action="redo" onClick={draft.redo} />
        </div>
      </div>
      {children}
    </div>
  );
}
