import { buildCommands } from "./build/commands";
import { buildWeb } from "./build/web";

// pnpm runs `prepare` at the end of every install, which must not cost a build.
const calledByPnpmInstall = process.env.npm_lifecycle_event === "prepare" && process.env.npm_execpath?.includes("pnpm");

if (!calledByPnpmInstall) {
  await buildCommands();
  await buildWeb();
}
