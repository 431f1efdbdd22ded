import { withCleanup } from "@teachline/server/cleanup";
import { userPath } from "@teachline/server/runtime/config";
import { Argument, type Command } from "commander";
import { serve } from "../harness/installation";
import { openRace } from "./race";
import { raceEntities, raceIndicators } from "./races";

export function addTextSpeedCommand(program: Command): void {
  program
    .command("text-speed")
    .description("a text model through tRPC, beside its peers in Python on as many threads")
    .addArgument(new Argument("<race>").choices(["entities-zh", "entities-en", "indicators"]))
    .argument("<folder>", "holds entities/uner-zh, entities/uner-en and classification/tnews")
    .argument("<encoder>", "the encoder's folder")
    .argument("<python>", "a Python that has transformers, PyTorch and jieba")
    .option("--threads <count>", "for each side", Number, 1)
    .action((name: string, folder: string, encoder: string, python: string, { threads }) =>
      withCleanup(async (defer) => {
        const race = await openRace(defer, { python, encoder: userPath(encoder), threads }, serve);
        if (name === "indicators") await raceIndicators(race, userPath(folder));
        else await raceEntities(race, userPath(folder), name === "entities-zh" ? "zh" : "en");
      }),
    );
}
