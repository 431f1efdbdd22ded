import type { Need, Question, Reading } from "@teachline/domain/import-plan";

const MAX_LISTED = 30;

/** As a shell needs it. */
function quoted(word: string): string {
  return /^[\p{L}\p{N}_=:./+-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function listed(items: string[]): string {
  return [...items.slice(0, MAX_LISTED), ...(items.length > MAX_LISTED ? ["…"] : [])].join(", ");
}

/** The lines that tell how to give the choice that a reading waits for. */
export function flagsFor(need: Need, reading: Reading): string[] {
  switch (need.choice) {
    case "kind":
      return [`Import it as ${need.kinds.join(" or ")}.`];
    case "format":
      return ["Pass --format with one of them."];
    case "encoding":
      return ["Pass --encoding NAME."];
    case "sheet":
      return [`Pass one of: ${listed(reading.sheets.map((name) => `--sheet ${quoted(name)}`))}.`];
    case "headerRow":
      return ["Pass --header-row with the number of the row that holds the headings."];
    case "dateOrder":
      return ["Pass --date-order day-first or --date-order month-first."];
    case "timeZone":
      return ["Pass --time-zone with a name such as Asia/Shanghai, or an offset such as +08:00."];
    case "columns": {
      const flags = need.fields.map((id) => `--column ${quoted(`${id}=HEADING`)}`).join(" ");
      return [
        `Pass ${flags || "--column FIELD=HEADING"}. The headings are: ${listed(reading.headings.filter(Boolean))}.`,
        ...(flags
          ? [
              `If they are not in row ${reading.headerRow ?? 1}, pass --header-row N; if they look garbled, --encoding NAME.`,
            ]
          : []),
      ];
    }
    case "settings":
      return ["Pass:", ...reading.questions.filter(({ name }) => need.names.includes(name)).map(flagToAnswer)];
  }
}

function flagToAnswer({ name, label, input, choices = [] }: Question, index: number, all: Question[]): string {
  const form = { text: "TEXT", number: "NUMBER", date: "YYYY-MM-DD", choice: "VALUE" }[input];
  const values = choices.map(({ value, label }) => (label.en === value ? value : `${value} (${label.en})`));
  const isAsAbove = JSON.stringify(all[index - 1]?.choices) === JSON.stringify(choices);
  const offered = values.length > 0 ? ` One of: ${isAsAbove ? "the same" : listed(values)}.` : "";
  return `  --set ${quoted(`${name}=${form}`)}  ${label.en}${offered}`;
}

/** The remembered choices, as the flags that would make them. */
export function rememberedFlags({ remembered, mapping, headerRow }: Reading): string[] {
  const flags = new Map([
    ["format", `--format ${mapping.format}`],
    ["headerRow", `--header-row ${headerRow}`],
    ["dateOrder", `--date-order ${mapping.dateOrder}`],
    ["timeZone", `--time-zone ${mapping.timeZone}`],
  ]);
  for (const [id, heading] of Object.entries(mapping.columns ?? {})) {
    flags.set(`columns.${id}`, `--column ${quoted(`${id}=${heading ?? ""}`)}`);
  }
  for (const [name, value] of Object.entries(mapping.settings ?? {})) {
    flags.set(`settings.${name}`, `--set ${quoted(`${name}=${value}`)}`);
  }
  return remembered.flatMap((choice) => flags.get(choice) ?? []);
}
