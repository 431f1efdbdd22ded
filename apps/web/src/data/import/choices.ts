import type { ImportKind, Mapping, Need } from "@teachline/domain/import-plan";

/** The user's own choices only. All else is left to the server, which finds or remembers it. */
export type Choices = { kind?: ImportKind; mapping: Mapping };

export type Change = Mapping & { kind?: ImportKind };

/** The choices that were made under another, and so lapse when it changes. */
const LAPSING: Partial<Record<keyof Change, (keyof Mapping)[]>> = {
  kind: ["format", "columns", "settings"],
  format: ["columns", "settings"],
  encoding: ["columns"],
  sheet: ["headerRow", "columns"],
  headerRow: ["columns"],
};

export function applyChange(choices: Choices, change: Change): Choices {
  const kept = { ...choices.mapping };
  for (const name of Object.keys(change) as (keyof Change)[]) {
    for (const lapsed of LAPSING[name] ?? []) delete kept[lapsed];
  }
  const { kind = choices.kind, columns, settings, ...parts } = change;
  return {
    kind,
    mapping: {
      ...kept,
      ...parts,
      ...(columns && { columns: { ...kept.columns, ...columns } }),
      ...(settings && { settings: { ...kept.settings, ...settings } }),
    },
  };
}

/** The controls that would settle a stop, named as in `Reading.remembered`. */
export function controlsFor(need: Need | null | undefined): string[] {
  if (need?.choice === "columns") return need.fields.map((id) => `columns.${id}`);
  if (need?.choice === "settings") return need.names.map((name) => `settings.${name}`);
  return need ? [need.choice] : [];
}
