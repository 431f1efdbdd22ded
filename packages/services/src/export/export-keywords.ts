import { KEYWORDS } from "@teachline/domain/keywords";
import type { Table } from "./table";

export function exportKeywords(): Table {
  const rows = KEYWORDS.map(({ id, dimension, name, description }) => ({
    id,
    dimension,
    name_en: name.en,
    name_zh: name.zh,
    description_en: description.en,
    description_zh: description.zh,
  }));
  return { columns: ["id", "dimension", "name_en", "name_zh", "description_en", "description_zh"], batches: [rows] };
}
