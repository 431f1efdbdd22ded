import { Refusal } from "@teachline/domain/refusal";
import { csvText, type Table } from "./table";

const MAX_CHARACTERS = 50_000_000;

/** An export as one CSV text, for a browser to save. */
export async function download(table: Table): Promise<{ csv: string }> {
  let csv = "";
  for await (const text of csvText(table)) {
    csv += text;
    if (csv.length > MAX_CHARACTERS) {
      throw new Refusal("invalid", {
        en: "This export is over 50 MB. Choose a smaller unit, or run “teachline export” on the server.",
        zh: "导出内容超过 50 MB。请选择较小的单位，或在服务器上运行“teachline export”。",
      });
    }
  }
  return { csv };
}
