// The text child is this same program. Each part is loaded only when it runs, so that neither pays for the other.
async function main([part, settings = ""]: string[]): Promise<void> {
  if (part === "text" && process.send) return (await import("./text/serve-parent")).serveParent(JSON.parse(settings));
  await (await import("./run-service")).runService({ entry: import.meta.filename, execArgv: process.execArgv });
}

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
