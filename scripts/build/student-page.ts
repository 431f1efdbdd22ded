import { rmSync, writeFileSync } from "node:fs";
import { bundleStudentPage } from "../../apps/student/bundle";
import { describeBundledPackages } from "./notices";
import { whenChanged } from "./when-changed";

const FOLDER = "dist/student";

export function buildStudentPage(): Promise<void> {
  const step = {
    title: "Building the students' page…",
    inputs: ["apps/student", "packages/domain", "packages/form-ui"],
    stampFile: `${FOLDER}/.stamp`,
  };
  return whenChanged(step, async () => {
    rmSync(FOLDER, { recursive: true, force: true });
    writeFileSync(`${FOLDER}/THIRD-PARTY-NOTICES.txt`, describeBundledPackages(await bundleStudentPage(FOLDER)));
  });
}
