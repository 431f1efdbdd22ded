import { access, constants, mkdir } from "node:fs/promises";
import { Refusal } from "@teachline/domain/refusal";

/** Creates the data folder for its owner's eyes only. An existing one keeps its permissions. */
export async function prepareDataFolder(dataDir: string): Promise<void> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await access(dataDir, constants.W_OK | constants.X_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal("unavailable", {
      en: `${dataDir} is not a folder that this user can write to (${code}); choose another with --data.`,
      zh: `${dataDir} 不是当前用户可写入的文件夹（${code}）；请用 --data 另选一个。`,
    });
  }
}
