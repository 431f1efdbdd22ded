import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { dataOf, enter } from "./probes";

type Answer = { entities?: { text: string; type: string }[]; indicator?: string | null };

const PROBES = {
  entities: {
    text: "他去年在北京工作。",
    isRight: ({ entities }: Answer) => entities?.some(({ text, type }) => text === "北京" && type === "LOC"),
  },
  indicators: { text: "诚实守信是每一位技术工人的立身之本。", isRight: ({ indicator }: Answer) => indicator === "D3" },
};

/** Both small models run with no server, and the full models' heads and the text for retraining are there too. */
export function checkTextCommands(command: string, home: string): void {
  for (const [task, { text, isRight }] of Object.entries(PROBES)) {
    const env = { HOME: home, PATH: dirname(process.execPath) };
    const output = execFileSync(command, [task, "-", "--json"], { cwd: home, env, input: text, encoding: "utf8" });
    assert(isRight(JSON.parse(output)[0]), `teachline ${task} answered ${output}`);

    const listed = (root: string, folder: string): string[] =>
      readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).sort();
    const installed = join(realpathSync(command), "../..");
    assert(listed(installed, "weights").includes(`${task}-full.safetensors`), `The full ${task} model is missing.`);
    assert.deepEqual(listed(installed, `corpora/${task}/train`), listed(".", `corpora/${task}/train`));
  }
  console.log("Both small text models ran from the command.");
}

/** The same through the inference service, whose text process is its own program run again. */
export async function checkTextProcedures(origin: string): Promise<void> {
  const teacher = await enter(origin, "teacher");
  for (const [task, { text, isRight }] of Object.entries(PROBES)) {
    const { results } = await dataOf<{ results: [Answer] }>(await teacher.mutate(`text.${task}`, { text }));
    assert(isRight(results[0]), `text.${task} answered ${JSON.stringify(results)}`);
  }
  console.log("Both small text models answered through tRPC.");
}
