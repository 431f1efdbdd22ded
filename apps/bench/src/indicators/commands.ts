import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Encoder } from "@teachline/models/encoder/encoder";
import { userPath } from "@teachline/server/runtime/config";
import { setThreadCount } from "@teachline/tensor/session";
import { type Command, Option } from "commander";
import { cachedEncoder } from "../harness/text-models";
import { SIZES, scoreShipped, trainShipped } from "./shipped";
import { benchTnews, TNEWS_RUNS } from "./tnews";
import { benchValueCsv } from "./value-csv";
import { benchWordVectors } from "./word-vectors";

const FOLDER = ["<folder>", "holds the public data that docs/indicator-models.md lists"] as const;

function encoderOf(flags: { encoder: string; cache: string; threads: number }): Promise<Encoder> {
  setThreadCount(flags.threads);
  return cachedEncoder(userPath(flags.encoder), userPath(flags.cache));
}

export function addIndicatorCommands(program: Command): void {
  const command = (name: string, description: string, choices: readonly string[]): Command =>
    program
      .command(name)
      .description(description)
      .requiredOption("--encoder <folder>", "multilingual BERT, in the model hub's layout")
      .option("--cache <folder>", "keeps the encoder's features", join(tmpdir(), "teachline-features"))
      .option("--threads <count>", "for each graph", Number, 1)
      .addOption(new Option("--only <names...>").choices(choices).default(choices));

  command("indicators-train", "retrain weights/indicators-*.safetensors", SIZES)
    .argument(...FOLDER)
    .action(async (folder: string, flags) => trainShipped(userPath(folder), await encoderOf(flags), flags.only));
  command("indicators", "the shipped classifiers on the model-labelled test set", SIZES).action(async (flags) =>
    scoreShipped(await encoderOf(flags), flags.only),
  );
  command("indicators-tnews", "the classifier on TNEWS, with and without each of its parts", TNEWS_RUNS)
    .argument(...FOLDER)
    .option("--python <path>", "a Python that has fastText")
    .action(async (folder: string, flags) =>
      benchTnews(userPath(folder), await encoderOf(flags), flags.only, flags.python),
    );
  program
    .command("indicators-valuecsv")
    .description("the small classifier on ValueCSV's 12 values")
    .argument(...FOLDER)
    .action((folder: string) => benchValueCsv(userPath(folder)));
  program
    .command("word-vectors")
    .description("skip-gram beside gensim, each on one thread")
    .argument(...FOLDER)
    .argument("<python>", "a Python that has gensim")
    .action((folder: string, python: string) => benchWordVectors(userPath(folder), python));
}
