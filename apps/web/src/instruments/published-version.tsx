import { useMutation } from "@tanstack/react-query";
import { numberOf } from "@teachline/domain/form/form-problem";
import { useFormLanguage } from "@teachline/form-ui/language-switch";
import { Archive, ArchiveRestore, Pencil } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/api/trpc";
import { Button } from "@/ui/button";
import { Card } from "@/ui/card";
import { ErrorNotice, Notice } from "@/ui/notice";
import { Segmented } from "@/ui/segmented";
import type { VersionProps } from "./instrument-view";
import { ItemSummary } from "./item-summary";
import { useNames } from "./use-names";
import { VersionHeader } from "./version-header";
import { usePane, Workbench } from "./workbench";

export function PublishedVersion({ opened, show }: VersionProps): ReactNode {
  const t = useTranslations("instruments");
  const stageName = useTranslations("common.stages");
  const trpc = useTRPC();
  const { id, form, kind, builtIn, retired, versions, version } = opened;
  const [language, setLanguage] = useFormLanguage(form, useLocale());
  const names = useNames(language);
  const pane = usePane();
  const edit = useMutation(trpc.instrument.startVersion.mutationOptions({ onSuccess: () => show() }));
  const retire = useMutation(trpc.instrument.retire.mutationOptions({ onSuccess: () => show(version) }));
  const superseded = versions.some((each) => each.version > version && !each.draft);
  const standing = superseded ? "superseded" : builtIn ? "builtIn" : "frozen";

  return (
    <>
      <VersionHeader opened={opened} show={show} form={form}>
        <Button
          pending={retire.isPending}
          data-testid="retire"
          onClick={() => retire.mutate({ id, retired: !retired })}
        >
          {retired ? <ArchiveRestore /> : <Archive />}
          {t(retired ? "restore" : "retire")}
        </Button>
        {!builtIn && (
          <Button
            variant="primary"
            pending={edit.isPending}
            data-testid="edit-instrument"
            onClick={() => edit.mutate({ id })}
          >
            <Pencil />
            {t(versions[0]?.draft ? "continueDraft" : superseded ? "editLatest" : "edit")}
          </Button>
        )}
      </VersionHeader>
      <ErrorNotice error={edit.error ?? retire.error} />
      <Notice tone={retired ? "warning" : "neutral"} data-testid="standing">
        {t(`standing.${retired ? "retired" : standing}`)}
      </Notice>
      {form.languages.length > 1 && (
        <Segmented
          label={t("languages.label")}
          testId="language"
          className="self-start"
          options={form.languages.map((value) => ({ value, label: names.language(value) }))}
          value={language}
          onChange={setLanguage}
        />
      )}
      <Workbench form={form} kind={kind} language={language} {...pane}>
        {form.sections.map((section, at) => (
          <Card
            key={section.id}
            title={names.wording(section.title)}
            description={section.stage && stageName(section.stage)}
          >
            <ol className="flex flex-col gap-3">
              {section.items.map((item, index) => (
                <li key={item.id}>
                  <ItemSummary
                    form={form}
                    item={item}
                    number={numberOf({ section: at, item: index })}
                    language={language}
                  />
                </li>
              ))}
            </ol>
          </Card>
        ))}
      </Workbench>
    </>
  );
}
