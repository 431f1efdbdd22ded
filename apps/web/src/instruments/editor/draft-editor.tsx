import { checkForm } from "@teachline/domain/form/check-form";
import type { Place } from "@teachline/domain/form/form-problem";
import { untranslated } from "@teachline/domain/form/form-texts";
import { useFormLanguage } from "@teachline/form-ui/language-switch";
import { Plus } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useMemo, useState } from "react";
import { Badge } from "@/ui/badge";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import type { VersionProps } from "../instrument-view";
import { VersionHeader } from "../version-header";
import { usePane, Workbench } from "../workbench";
import { Checks } from "./checks";
import { DeleteDraft, Publish } from "./draft-actions";
import { EditorContext, FORM_ANCHOR, focusIn, itemAnchor, sectionAnchor } from "./editor-context";
import { EditorToolbar } from "./editor-toolbar";
import { newSection } from "./new-parts";
import { SaveProblem } from "./save-problem";
import { SectionEditor } from "./section-editor";
import { useDraftForm } from "./use-draft-form";
import { WordingField } from "./wording-field";

export function DraftEditor(props: VersionProps): ReactNode {
  const t = useTranslations("instruments");
  const draft = useDraftForm(props);
  const { form, edit } = draft;
  const { kind } = props.opened;
  const [language, setLanguage] = useFormLanguage(form, useLocale());
  const [selected, select] = useState<string | null>(null);
  const pane = usePane();
  const problems = useMemo(() => checkForm(form, kind), [form, kind]);
  const missing = useMemo(() => untranslated(form, language), [form, language]);

  function goTo(place: Place): void {
    const section = form.sections[place.section ?? -1];
    const item = section?.items[place.item ?? -1];
    pane.setPane("items");
    if (item) select(item.id);
    focusIn(
      item ? itemAnchor(item.id) : section ? sectionAnchor(section.id) : FORM_ANCHOR,
      "[data-unwritten]",
      "textarea",
    );
  }

  function addSection(): void {
    const section = newSection();
    edit({ ...form, sections: [...form.sections, section] });
    focusIn(sectionAnchor(section.id), "textarea");
  }

  const checks = {
    label: (
      <>
        {t("panes.checks")}
        {problems.length > 0 && <Badge tone="negative">{problems.length}</Badge>}
      </>
    ),
    content: <Checks goTo={goTo} setLanguage={setLanguage} />,
  };

  return (
    <EditorContext value={{ form, kind, edit, language, problems, missing, selected, select }}>
      <VersionHeader {...props} form={form}>
        <DeleteDraft {...props} autosave={draft.autosave} />
        <Publish {...props} autosave={draft.autosave} showChecks={() => pane.setPane("checks")} />
      </VersionHeader>
      <EditorToolbar draft={draft} setLanguage={setLanguage}>
        <SaveProblem draft={draft} show={props.show} />
      </EditorToolbar>
      <Workbench form={form} kind={kind} language={language} selected={selected} checks={checks} {...pane}>
        <Card id={FORM_ANCHOR} className="flex flex-col gap-3">
          <WordingField
            label={t("editor.title")}
            testId="form-title"
            text={form.title}
            onChange={(title) => edit({ ...form, title })}
          />
          <WordingField
            optional
            label={t("editor.introduction")}
            testId="form-introduction"
            text={form.introduction}
            onChange={(introduction) => edit({ ...form, introduction })}
          />
        </Card>
        {form.sections.map((section, at) => (
          <SectionEditor key={section.id} section={section} at={at} />
        ))}
        <Button className="self-start" data-testid="add-section" onClick={addSection}>
          <Plus />
          {t("editor.addSection")}
        </Button>
      </Workbench>
    </EditorContext>
  );
}
