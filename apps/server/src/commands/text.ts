import { Readable, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { CHARS_PER_CALL, type TextAnswers, type TextTask } from "@teachline/domain/text-models";
import { intoCalls } from "@teachline/services/text-model/into-calls";
import { presentEntities, presentIndicator } from "@teachline/services/text-model/present-answers";
import { withCleanup } from "../cleanup";
import { type ModelFlags, openNamedModel } from "./text/open-named-model";
import { readLines } from "./text/read-lines";
import { ENTITIES_LAYOUT, INDICATORS_LAYOUT, type Layout } from "./text/to-table";

type Flags = ModelFlags & { encoding?: string };

type Reading<Task extends TextTask, Answer> = {
  task: Task;
  present(text: string, found: TextAnswers[Task]): Answer;
  layout: Layout<Answer>;
};

export function entitiesCommand(file: string, flags: Flags, output: Writable = process.stdout): Promise<void> {
  return readFile({ task: "entities", present: presentEntities, layout: ENTITIES_LAYOUT }, file, flags, output);
}

export function indicatorsCommand(file: string, flags: Flags, output: Writable = process.stdout): Promise<void> {
  return readFile({ task: "indicators", present: presentIndicator, layout: INDICATORS_LAYOUT }, file, flags, output);
}

/** One row for each line, written as it is ready. */
function readFile<Task extends TextTask, Answer>(
  { task, present, layout }: Reading<Task, Answer>,
  file: string,
  flags: Flags,
  output: Writable,
): Promise<void> {
  return withCleanup(async (defer) => {
    const texts = (await readLines(file, flags.encoding)).map((text, index) => ({ text, line: index + 1 }));
    const model = await openNamedModel(task, flags, defer);
    const numbered = (line: number | string, rest: string): string =>
      `${String(line).padStart(Math.max(4, String(texts.length).length))}  ${rest}\n`;

    async function* parts(): AsyncGenerator<string> {
      yield flags.json ? "[" : `Model: ${model.name}\n${numbered("Line", layout.heading)}`;
      for (const call of intoCalls(texts, CHARS_PER_CALL[model.size])) {
        const found = await model.read(call);
        const rows = call.map(({ text, line }, at) => {
          const answer = present(text, found[at] as TextAnswers[Task]);
          if (!flags.json) return numbered(line, layout.line(text, answer));
          return `${line === 1 ? "" : ","}\n${JSON.stringify({ text, ...answer, model: model.name })}`;
        });
        yield rows.join("");
      }
      if (flags.json) yield "\n]\n";
    }
    await pipeline(Readable.from(parts()), output).catch((error: NodeJS.ErrnoException) => {
      // A reader such as `head` has seen enough.
      if (error.code !== "EPIPE") throw error;
    });
  });
}
