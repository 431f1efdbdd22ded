import type { ImportProgress, Mapping, Question, Reading } from "@teachline/domain/import-plan";
import type { Localized } from "@teachline/domain/locale";
import { shown, Unsettled } from "@teachline/formats/faults";
import type { OpenedFile } from "@teachline/formats/file/open-file";
import { columnLabel, type Layout } from "@teachline/formats/layouts";
import { checkHeader, closestHeader, topRows } from "@teachline/formats/table/find-header";
import { sampleRows } from "@teachline/formats/table/sample-rows";
import { isNamed, type Sheet } from "@teachline/formats/table/sheet";
import { Table, type TableOptions } from "@teachline/formats/table/table";
import { zoneNamed } from "@teachline/formats/values/zone";
import type { Context } from "../context";
import type { Settings } from "../installation/read-settings";
import { answerTo, unanswered } from "./answers";
import type { Ask, ImportFormat, ImportSession } from "./format";
import { type Recalled, signatureOf } from "./remembered-mappings";

const MAX_FIELDS_NAMED = 20;

type Opening = Pick<ImportSession, "context" | "settings" | "file" | "kind"> & {
  format: ImportFormat;
  given: Mapping;
  recalled: Recalled | undefined;
  /** Which of the kind and the format were taken from the earlier import. */
  remembered: string[];
  onProgress(progress: ImportProgress): void;
};

/** Keeps a record of what a format reads and asks, for the preview. */
export class Session implements ImportSession {
  readonly context: Context;
  readonly settings: Settings;
  readonly file: OpenedFile;
  readonly kind: ImportSession["kind"];
  readonly mapping: Mapping;
  readonly options: ImportSession["options"];
  lastTable?: Table<string>;
  private readonly questions = new Map<string, Question>();
  private readonly remembered = new Set<string>();
  private readonly fieldIds = new Set<string>();
  private readonly sheetsRead = new Set<Sheet>();

  constructor(private readonly opening: Opening) {
    const { given, recalled, settings } = opening;
    const earlier = recalled?.mapping ?? {};
    this.context = opening.context;
    this.settings = settings;
    this.file = opening.file;
    this.kind = opening.kind;
    this.mapping = {
      ...given,
      timeZone: given.timeZone ?? earlier.timeZone,
      columns: { ...earlier.columns, ...given.columns },
      settings: { ...earlier.settings, ...given.settings },
    };
    this.options = {
      timeZone: settings.timeZone,
      today: settings.today,
      termStartMonths: settings.termStartMonths,
      encoding: given.encoding,
      from1904: opening.file.from1904,
      fileTimeZone: this.mapping.timeZone,
      dateOrder: given.dateOrder,
      rememberedDateOrder: earlier.dateOrder,
      datesSeen: {},
    };
    for (const choice of opening.remembered) this.remembered.add(choice);
    if (earlier.timeZone && !given.timeZone) this.remembered.add("timeZone");
    for (const id of Object.keys(earlier.columns ?? {})) {
      if (given.columns?.[id] === undefined) this.remembered.add(`columns.${id}`);
    }
  }

  // Properties, so that a format may hand them to a reader.
  readonly table = async <Name extends string>(
    layout: Layout<Name>,
    { sheets = this.sheetsToSearch(), ...options }: TableOptions & { sheets?: Sheet[] } = {},
  ): Promise<Table<Name>> => {
    const { given, recalled, onProgress } = this.opening;
    const known = recalled && sheets.includes(recalled.sheet) ? recalled : undefined;
    const choices = { columns: this.mapping.columns, headerRow: given.headerRow ?? known?.row };
    const header = closestHeader(known ? [known.sheet] : sheets, layout, choices);
    const isRowRemembered = given.headerRow === undefined && known?.mapping.headerRow !== undefined;
    if (isRowRemembered) this.remembered.add("headerRow");
    const skipAbove = options.skipAbove || given.headerRow !== undefined || isRowRemembered;
    const table = header && new Table(header, { ...options, skipAbove, onProgress });
    this.lastTable = table as Table<string> | undefined;
    for (const id of Object.keys({ ...layout.required, ...layout.optional })) this.fieldIds.add(id);
    this.sheetsRead.add(checkHeader(header, choices).sheet);
    if (this.mapping.timeZone) zoneNamed(this.mapping.timeZone);
    return table as Table<Name>;
  };

  readonly adopt = (open: (options: TableOptions) => Table<string>): Table<string> => {
    const { given, onProgress } = this.opening;
    this.lastTable = open({ skipAbove: given.headerRow !== undefined, onProgress });
    this.sheetsRead.add(this.lastTable.header.sheet);
    return this.lastTable;
  };

  readonly ask = (question: Ask): string => this.askAll([question])[0] as string;

  readonly askAll = (questions: Ask[]): string[] => this.settle(questions, true) as string[];

  readonly offer = (question: Ask): string | null => this.settle([question], false)[0] ?? null;

  private settle(asks: Ask[], required: boolean): (string | null)[] {
    const { given, recalled } = this.opening;
    const answers = asks.map((ask) => answerTo(ask, required, given.settings, recalled?.mapping.settings));
    for (const { question, remembered } of answers) {
      this.questions.set(question.name, question);
      if (remembered) this.remembered.add(`settings.${question.name}`);
    }
    const open = answers.filter(({ question }) => question.needed);
    if (open.length > 0) throw unanswered(open);
    return answers.map(({ question }) => question.value);
  }

  sheetsToSearch(): Sheet[] {
    const sheets = this.file.requireSheets();
    const { sheet: name } = this.opening.given;
    if (name === undefined) return sheets;
    const named = sheets.filter((sheet) => isNamed(sheet, name));
    if (named.length > 0) return named;
    const names = sheets.map((sheet) => sheet.name);
    throw new Unsettled(
      { choice: "sheet" },
      `The workbook has no sheet "${shown(name)}". It has ${names.join(", ")}.`,
      `工作簿中没有名为“${shown(name)}”的工作表，现有：${names.join("、")}。`,
    );
  }

  /** A misspelt field would otherwise leave its column out without a word. */
  checkColumnChoices(): void {
    const chosen = Object.entries(this.opening.given.columns ?? {}).filter(([, heading]) => heading !== null);
    const [unknown] = chosen.find(([id]) => !this.fieldIds.has(id)) ?? [];
    if (unknown === undefined || this.fieldIds.size === 0) return;
    const ids = [...this.fieldIds].slice(0, MAX_FIELDS_NAMED);
    throw new Unsettled(
      { choice: "columns", fields: [] },
      `This format has no field "${shown(unknown)}". It has ${ids.join(", ")}.`,
      `此格式没有“${shown(unknown)}”字段，现有：${ids.join("、")}。`,
    );
  }

  /** What was not read or not used, and might be missed. */
  notes(): Localized[] {
    const { given } = this.opening;
    const notes: Localized[] = [];
    const header = this.lastTable?.header;
    const key = header && signatureOf(header.headings);
    const alike = this.file.sheets
      .filter((sheet) => sheet.name !== null && !this.sheetsRead.has(sheet))
      .filter((sheet) => topRows(sheet).some(({ headings }) => signatureOf(headings) === key))
      .map((sheet) => sheet.name);
    if (header && alike.length > 0 && this.sheetsRead.size === 1) {
      notes.push({
        en: `Only the sheet “${header.sheet.name}” is read. These have the same headings, and each needs an import of its own: ${alike.join(", ")}.`,
        zh: `仅读取了工作表“${header.sheet.name}”。以下工作表的列名与之相同，需要分别导入：${alike.join("、")}。`,
      });
    }
    const unused = Object.keys(given.settings ?? {}).filter((name) => !this.questions.has(name));
    if (unused.length > 0) {
      notes.push({
        en: `This file has no use for the settings ${shown(unused.join(", "))}.`,
        zh: `此文件用不到以下设置：${shown(unused.join("、"))}。`,
      });
    }
    return notes;
  }

  describe(): Partial<Reading> {
    const { format, given } = this.opening;
    const table = this.lastTable;
    const header = table?.header;
    const dates = this.options.datesSeen ?? {};
    const layout = header?.layout;
    const headings = header?.labels ?? header?.headings ?? [];
    const fields = layout
      ? Object.keys({ ...layout.required, ...layout.optional }).map((id) => ({
          id,
          label: columnLabel(layout, id),
          required: id in layout.required,
          heading: headings[header.positions.get(id) ?? -1] ?? null,
        }))
      : [];
    const questions = [...this.questions.values()];
    const answered = questions.flatMap(({ name, value }) => (value === null ? [] : [[name, value] as const]));
    const mapped = fields.filter(({ id, heading }) => heading !== null || this.mapping.columns?.[id] === null);
    return {
      sheet: header?.sheet.name ?? null,
      headerRow: header?.row ?? null,
      headings: headings.slice(0, Math.min(table?.width ?? 0, header?.sheet.limits.columns ?? 0)),
      sampleRows: table && format.showsRows ? sampleRows(table) : [],
      dropped: table?.dropped.map((position) => headings[position] ?? "") ?? [],
      fields,
      hasDates: dates.any ?? false,
      dateOrder: dates.order ?? given.dateOrder ?? null,
      timeZone: this.mapping.timeZone ?? this.settings.timeZone,
      questions,
      remembered: [...this.remembered, ...(dates.remembered ? ["dateOrder"] : [])],
      mapping: {
        ...given,
        format: format.id,
        timeZone: this.mapping.timeZone,
        dateOrder: dates.remembered ? dates.order : given.dateOrder,
        columns: Object.fromEntries(mapped.map(({ id, heading }) => [id, heading])),
        settings: { ...given.settings, ...Object.fromEntries(answered) },
      },
    };
  }

  /** The user's own choices that hold for the next such file. The encoding is not one: it changes with each save. */
  toRemember(): Mapping {
    const { format, given, recalled } = this.opening;
    const lasting = Object.entries(this.mapping.settings ?? {}).filter(([name, value]) => {
      const question = this.questions.get(name);
      if (!question) return recalled?.mapping.settings?.[name] === value;
      return (
        question.remember !== false &&
        question.value !== null &&
        (name in (given.settings ?? {}) || this.remembered.has(`settings.${name}`))
      );
    });
    const chosenOrder = given.dateOrder ?? recalled?.mapping.dateOrder;
    return {
      format: format.id,
      headerRow: given.headerRow ?? recalled?.mapping.headerRow,
      // A file that settled the order by itself overrules the one remembered.
      dateOrder: chosenOrder && (this.options.datesSeen?.order ?? chosenOrder),
      timeZone: this.mapping.timeZone,
      columns: this.mapping.columns,
      settings: Object.fromEntries(lasting),
    };
  }
}
