import { join } from "node:path";
import { ENCODER_SUBFOLDER } from "@teachline/domain/text-models";
import { checkEncoderFolder } from "@teachline/models/encoder/encoder-folder";
import { fetchEncoder } from "@teachline/models/encoder/fetch-encoder";
import { PUBLISHED_ENCODER } from "@teachline/models/encoder/published-encoder";
import { honourProxies } from "@teachline/models/text-models/honour-proxies";
import { log } from "../log";
import { readConfig, userPath } from "../runtime/config";
import { prepareDataFolder } from "../runtime/data-folder";
import { encoderFolderOf } from "../runtime/encoder-folder";
import { printResult } from "./print-result";
import type { CommandFlags } from "./with-installation";

const PERCENT_STEP = 5;

/** Interrupting it keeps what has arrived. A running server notices the files by itself. */
export async function fetchEncoderCommand(given: string | undefined, flags: CommandFlags): Promise<void> {
  const config = readConfig(flags);
  Object.assign(process.env, config.hubEnvironment);
  honourProxies();
  if (!given) await prepareDataFolder(config.dataDir);
  const folder = given ? userPath(given) : join(config.dataDir, ENCODER_SUBFOLDER);
  log(`Fetching ${PUBLISHED_ENCODER.name} into ${folder}…`);
  let shownStep = 0;
  await fetchEncoder(folder, {
    onProgress({ receivedBytes, totalBytes }) {
      const step = Math.floor((100 * receivedBytes) / totalBytes / PERCENT_STEP);
      if (step > shownStep) log(`${step * PERCENT_STEP}% of ${Math.round(totalBytes / 1e6)} MB`);
      shownStep = step;
    },
  });
  if (config.inference || folder !== encoderFolderOf(config)) {
    log("For the server to use it, set ENCODER_DIR to this folder where the inference service runs.");
  }
  await report(folder, flags);
}

export function checkEncoderCommand(given: string | undefined, flags: CommandFlags): Promise<void> {
  return report(given ? userPath(given) : encoderFolderOf(readConfig(flags)), flags);
}

async function report(folder: string, flags: CommandFlags): Promise<void> {
  const { name, id } = PUBLISHED_ENCODER;
  await checkEncoderFolder(folder, id);
  printResult(flags, { name, id, folder }, `The encoder ${name} is ready in ${folder}.`);
}
