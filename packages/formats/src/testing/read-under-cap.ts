import { statSync } from "node:fs";
import { Refusal } from "@teachline/domain/refusal";
import { openFile } from "../file/open-file";
import { LAYOUTS } from "../layouts";
import { findHeader } from "../table/find-header";
import { Table } from "../table/table";

// Run with a small heap. Prints what came of each file named, and the most memory that the process held.
const outcomes = [];
for (const path of process.argv.slice(2)) {
  try {
    const file = await openFile(path, { path, sizeBytes: statSync(path).size });
    await file.checkSize(path.includes("raised") ? { bytes: 2 ** 30 } : {});
    const table = new Table(findHeader(file.requireSheets(), LAYOUTS.roster));
    let count = 0;
    for await (const { rows } of table.batches({ parse: (_, row) => ({ row }) })) count += rows.length;
    outcomes.push(`${count} rows`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    outcomes.push(error.message);
  }
}
console.log(JSON.stringify({ outcomes, peakMegabytes: process.resourceUsage().maxRSS / 1024 }));
