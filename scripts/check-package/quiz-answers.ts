import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { itemsOf } from "../../packages/domain/src/form/form";
import { BUILT_IN_QUIZZES } from "../../packages/services/src/assessment/quiz/built-in-quizzes";

const BROWSER_FOLDERS = ["apps/web/.next/static", "dist/student"];
/** Too long to occur by chance, and free of the characters that a bundler escapes. */
const SEARCHABLE = /^[\w ,.-]{25,}$/;

/** The right answers of the built-in quizzes are in the server's code, and in none that a browser can fetch. */
export function checkQuizAnswersHidden(packageFolder: string): void {
  const answers = BUILT_IN_QUIZZES.flatMap(itemsOf)
    .flatMap((item) => (item.type === "single" ? item.options.filter(({ id }) => item.correct?.includes(id)) : []))
    .map(({ text }) => text.en ?? "")
    .filter((text) => SEARCHABLE.test(text));
  const answersIn = (folder: string): string[] => {
    const files = readdirSync(join(packageFolder, folder), { recursive: true, encoding: "utf8" });
    const scripts = files.filter((file) => file.endsWith(".js"));
    assert(scripts.length > 0, `${folder} holds no script.`);
    const code = scripts.map((file) => readFileSync(join(packageFolder, folder, file), "utf8")).join();
    return answers.filter((answer) => code.includes(answer));
  };
  assert(answers.length > 0 && answersIn("dist").length === answers.length, "The search misses the server's answers.");
  for (const folder of BROWSER_FOLDERS) assert.deepEqual(answersIn(folder), [], `${folder} holds quiz answers.`);
  console.log(`None of ${answers.length} quiz answers is in the browser's JavaScript.`);
}
