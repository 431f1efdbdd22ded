import { tmpdir } from "node:os";
import { join } from "node:path";
import { userPath } from "@teachline/server/runtime/config";
import { setThreadCount } from "@teachline/tensor/session";
import { Argument, type Command, Option } from "commander";
import { benchAblation, VARIANTS } from "./ablation";
import { benchPublicSet, PUBLIC_SETS } from "./public-sets";
import { scoreShipped } from "./score-shipped";
import { trainFull } from "./train-full";
import { trainSmall } from "./train-small";
import { openWorkshop, type Workshop } from "./workshop";

type Flags = { encoder: string; cache: string; threads: number; only?: string[] };

export function addEntityCommands(program: Command): void {
  const command = (
    name: string,
    description: string,
    run: (workshop: Workshop, flags: Flags, choice: never) => Promise<void>,
  ): Command =>
    program
      .command(name)
      .description(description)
      .argument("<folder>", "holds the public data that docs/entity-models.md lists")
      .requiredOption("--encoder <folder>", "a BERT in the model hub's layout")
      .option(
        "--cache <folder>",
        "keeps the encoder's features, 3.3 GB a million tokens, and checkpoints",
        join(tmpdir(), "teachline-features"),
      )
      .option("--threads <count>", "for each graph", Number, 1)
      .action(async function (folder: string, choice) {
        const flags = this.opts<Flags>();
        setThreadCount(flags.threads);
        await run(
          await openWorkshop(userPath(folder), userPath(flags.encoder), userPath(flags.cache)),
          flags,
          choice as never,
        );
      });

  command("entities-train-full", "retrain weights/entities-full.safetensors", trainFull);
  command("entities-train-small", "distil weights/entities-small.safetensors from the full model", trainSmall);
  command("entities", "the shipped taggers on the test sets", ({ folder, encoder }, flags) =>
    scoreShipped(folder, encoder, userPath(flags.encoder)),
  );
  command("entities-ablation", "the tagger's parts on Universal NER Chinese", (workshop, { only }) =>
    benchAblation(workshop, only),
  ).addOption(new Option("--only <variants...>").choices(Object.keys(VARIANTS)));
  command("entities-public", "train and score the full architecture on a public set", (workshop, _, name) =>
    benchPublicSet(workshop, name),
  ).addArgument(new Argument("<set>").choices(Object.keys(PUBLIC_SETS)));
}
