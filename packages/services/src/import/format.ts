import type { ImportKind, Mapping, Question } from "@teachline/domain/import-plan";
import type { Localized } from "@teachline/domain/locale";
import type { OpenedFile } from "@teachline/formats/file/open-file";
import type { Layout } from "@teachline/formats/layouts";
import type { Limits } from "@teachline/formats/limits";
import type { ReadOptions } from "@teachline/formats/read-options";
import type { Sheet } from "@teachline/formats/table/sheet";
import type { Table, TableOptions } from "@teachline/formats/table/table";
import type { Context } from "../context";
import type { Settings } from "../installation/read-settings";
import type { Store } from "./importer";

/** One sort of file that can be imported. `import-formats.ts` lists them. */
export type ImportFormat = {
  id: string;
  name: Localized;
  kinds: ImportKind[];
  /**
   * 0 for no. 1 to 9: it could be, given a mapping, and is tried only when its kind is asked for. 10 to 49: it has the
   * columns of one of our layouts. From 50: it has the marks of one producer.
   */
  recognise(file: OpenedFile): Promise<number>;
  /** Which of its kinds the file is, if the file tells. */
  kindOf?(file: OpenedFile): ImportKind | undefined;
  limits?: Partial<Limits>;
  /** Lets the preview show the first rows. Never for a file that may have students' rows. */
  showsRows?: boolean;
  /** Runs before the transaction. What it returns runs inside it, and may go on reading. */
  read(session: ImportSession): Promise<Store>;
};

/** `value` is the default. Without one the question must be answered. */
export type Ask = Omit<Question, "value" | "needed"> & { value?: string | null };

/** One reading of one file, under the user's choices and those remembered. */
export type ImportSession = {
  context: Context;
  settings: Settings;
  file: OpenedFile;
  kind: ImportKind;
  mapping: Mapping;
  options: ReadOptions & { termStartMonths: readonly number[] };
  /** Opens the table, in any of the file's sheets or of those given. The preview shows the last one opened. */
  table<Name extends string>(
    layout: Layout<Name>,
    options?: Omit<TableOptions, "onProgress"> & { sheets?: Sheet[] },
  ): Promise<Table<Name>>;
  /** The file's sheets, or the one that the user chose. */
  sheetsToSearch(): Sheet[];
  /** As `table`, for a format that finds its header and its columns itself. */
  adopt(open: (options: TableOptions) => Table<string>): Table<string>;
  /** The user's answer, else the default. With neither, it stops the reading so that the user is asked. */
  ask(question: Ask): string;
  /** Puts several questions at once, so that the user sees them all before the reading stops. */
  askAll(questions: Ask[]): string[];
  /** A question that may be left unanswered. */
  offer(question: Ask): string | null;
};
