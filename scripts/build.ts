import { buildCommands } from "./build/commands";
import { buildStudentPage } from "./build/student-page";
import { buildWeb } from "./build/web";

// pnpm runs `prepare` at the end of every install, which must not cost a build.
const calledByPnpmInstall = process.env.npm_lifecycle_event === "prepare" && process.env.npm_execpath?.includes("pnpm");

if (!calledByPnpmInstall) {
  await buildCommands();
  // After the commands, whose build empties dist.
  await buildStudentPage();
  await buildWeb();
}
