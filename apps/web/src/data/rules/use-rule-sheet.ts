import { KEYWORDS } from "@teachline/domain/keywords";
import { rulesOf } from "@teachline/domain/log-rules/entries";
import type { LogRule } from "@teachline/domain/log-rules/log-rule";
import type { Sheet } from "@teachline/domain/sheet";
import { useTranslations } from "next-intl";
import { useFormat } from "@/i18n/use-format";
import type { Row } from "./kept-draft";

/** Rules as plain text in the reader's language, to search and to download. The catalogue's are written out. */
export function useRuleSheet(): { cells: (rule: LogRule) => string[]; table: (rows: Row[]) => Sheet } {
  const t = useTranslations("logRules");
  const format = useFormat();
  const names = new Map(KEYWORDS.map(({ id, name }) => [id, format.text(name)]));
  const cells = ({ when, keywords, stage }: LogRule): string[] => [
    when.map((phrases) => phrases.join(" / ")).join(` ${t("list.and")} `),
    format.list(keywords.map((id) => names.get(id) ?? id)) || t("nothing"),
    stage ? t(`stages.${stage}`) : "",
  ];
  return {
    cells,
    table: (rows) => ({
      columns: [t("form.position"), t("list.words"), t("form.keywords"), t("form.stage"), t("list.state")],
      rows: rows.flatMap(({ entry }, position) =>
        rulesOf(entry).map((rule) => [position + 1, ...cells(rule), t(rule.off ? "list.isOff" : "list.isOn")]),
      ),
    }),
  };
}
