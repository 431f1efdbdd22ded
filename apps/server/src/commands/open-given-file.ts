import { basename } from "node:path";
import { type OpenedFile, openFile } from "@teachline/formats/file/open-file";
import { userPath } from "../runtime/user-path";
import { openInput } from "./import/open-input";

/** A file that the command line names. */
export async function openGivenFile(path: string, encoding?: string): Promise<OpenedFile> {
  return openFile(basename(path), await openInput(userPath(path)), encoding);
}
