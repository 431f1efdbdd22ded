import type { OpenedFile } from "@teachline/formats/file/open-file";
import type { Layout } from "@teachline/formats/layouts";
import { closestHeader } from "@teachline/formats/table/find-header";

/** A layout that needs more columns is surer, as a sheet of scores may have a roster's two as well. Any table can be mapped. */
export async function recogniseLayout(file: OpenedFile, layout: Layout): Promise<number> {
  if (file.sheets.length === 0) return 0;
  return closestHeader(file.sheets, layout)?.missing.length === 0 ? 10 + Object.keys(layout.required).length : 1;
}
