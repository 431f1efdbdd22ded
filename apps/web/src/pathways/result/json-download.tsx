import { Braces } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { download } from "@/browser/download";
import { Button } from "@/ui/button";
import { useWalk } from "../walk";
import type { Result } from "./shown-model";

/** The data, the settings, and every model of every solution. */
export function JsonDownload({ result }: { result: Result }): ReactNode {
  const t = useTranslations("pathways.result");
  const { saved, settings } = useWalk();
  const { title, takenAt, snapshot } = saved;
  const save = (): void =>
    download(
      "pathways.json",
      JSON.stringify({ title, takenAt, snapshot, settings, result }, null, 2),
      "application/json",
    );
  return (
    <Button size="small" data-testid="download-json" onClick={save}>
      <Braces />
      {t("json")}
    </Button>
  );
}
