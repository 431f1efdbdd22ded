import { join } from "node:path";
import { ENCODER_SUBFOLDER } from "@teachline/domain/text-models";
import type { Config } from "./config";

/** Where a command finds the encoder, which is where the server's own inference service keeps it. */
export function encoderFolderOf({ encoderDir, dataDir }: Pick<Config, "encoderDir" | "dataDir">): string {
  return encoderDir ?? join(dataDir, ENCODER_SUBFOLDER);
}
