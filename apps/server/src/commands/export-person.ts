import { open, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { Refusal } from "@teachline/domain/refusal";
import { OPERATOR } from "@teachline/services/access/actor";
import { exportPerson } from "@teachline/services/my-data/export-person";
import { userPath } from "../runtime/config";
import { printResult } from "./print-result";
import { type CommandFlags, withExport } from "./with-installation";

/** The archive holds what its person keeps private, so only its owner can read the file. It overwrites nothing. */
export async function exportPersonCommand(staffId: string, path: string, flags: CommandFlags): Promise<void> {
  const file = userPath(path);
  await withExport(flags, async ({ context, catchUp }) => {
    await catchUp();
    const handle = await open(file, "wx", 0o600).catch(({ code }: NodeJS.ErrnoException) => {
      throw new Refusal(
        "invalid",
        code === "EEXIST"
          ? { en: `${file} exists already. Name a new file.`, zh: `${file} 已存在，请另选文件名。` }
          : { en: `${file} cannot be written (${code}).`, zh: `无法写入 ${file}（${code}）。` },
      );
    });
    try {
      await pipeline((await exportPerson(context, OPERATOR, staffId)).bytes, handle.createWriteStream());
    } catch (error) {
      await handle.close();
      await rm(file);
      throw error;
    }
  });
  printResult(flags, { file }, `Wrote ${file}.`);
}
