import type { Text } from "@teachline/domain/form/form";
import {
  type EntryKind,
  isWebLink,
  TRAINING_LIMITS,
  type TrainingEntry,
  type TrainingLevel,
} from "@teachline/domain/training";
import type { Parsed, ReadOptions } from "../read-options";
import { NumberColumns } from "../table/number-columns";
import { openTable, type TableSource } from "../table/open-table";
import { byName } from "../values/clean-text";
import { readHours, readKeywordList } from "./cells";
import { CATALOGUE_LAYOUT } from "./layouts";

/** A column that the file lacks is absent, and so is a language. */
export type CatalogueRow = Omit<TrainingEntry, "link" | "programme"> & Partial<TrainingEntry>;

const kindNamed = byName<EntryKind>({ course: "课程, 培训课程", resource: "self-study, 自学, 自学资源, 资源" });
const levelNamed = byName<TrainingLevel>({ basic: "基础, 初级", intermediate: "进阶, 中级", advanced: "高级" });

/** The first text counts as Chinese if it has Chinese characters and no Chinese text stands beside it. */
function inLanguages(text: string, chinese: string): Text {
  const texts = !chinese && /\p{Script=Han}/u.test(text) ? { zh: text } : { en: text, zh: chinese };
  return Object.fromEntries(Object.entries(texts).filter(([, wording]) => wording));
}

export async function readCatalogue(from: TableSource, options: ReadOptions): Promise<Parsed<CatalogueRow>> {
  const table = await openTable(from, CATALOGUE_LAYOUT, options);
  const [kinds, levels, keywords] = [table.column("kind"), table.column("level"), table.column("keywords")];
  const [hours, links, programmes] = [table.column("hours"), table.column("link"), table.column("programme")];
  const numbers = new NumberColumns();
  return table.read<CatalogueRow>({
    survey: (cells) => numbers.survey(cells, hours),
    parse(cells, row) {
      const [kind, level] = [kindNamed(kinds.required(cells)), levelNamed(levels.required(cells))];
      if (!kind) throw kinds.fault(cells, "is neither course nor resource.", "应为“课程”或“自学资源”。");
      if (!level) throw levels.fault(cells, "is not basic, intermediate or advanced.", "应为“基础”“进阶”或“高级”。");
      const link = links.optional(cells, TRAINING_LIMITS.link);
      if (link && !isWebLink(link))
        throw links.fault(cells, "is not an http:// or https:// address.", "不是以 http:// 或 https:// 开头的网址。");
      const tagged = readKeywordList(cells, keywords);
      if (tagged.length === 0) throw keywords.fault(cells, "names no keyword.", "未包含关键词。");
      const steps = (name: "outline" | "outline_zh"): string =>
        table
          .column(name)
          .optional(cells, TRAINING_LIMITS.outline)
          .replace(/ ?\| ?/g, "\n");
      return {
        row,
        code: table.column("code").requiredId(cells).toLowerCase(),
        kind,
        level,
        title: inLanguages(table.column("title").required(cells), table.column("title_zh").optional(cells)),
        outline: inLanguages(steps("outline"), steps("outline_zh")),
        keywords: tagged,
        hours: readHours(cells, hours, numbers),
        ...(links.exists && { link: link || null }),
        ...(programmes.exists && { programme: programmes.optional(cells) || null }),
      };
    },
  });
}
