/** Hands the browser a file to save. */
export function download(fileName: string, content: BlobPart, type = "text/csv;charset=utf-8"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = fileName;
  link.click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Without a byte-order mark, Excel reads UTF-8 as the computer's legacy encoding and garbles names. */
export function downloadCsv(fileName: string, csv: string): void {
  download(fileName, `\uFEFF${csv}`);
}
