import { seedDemo } from "@teachline/services/demo/seed-demo";
import { seedReports } from "@teachline/services/demo/seed-reports";
import { seedTraining } from "@teachline/services/demo/seed-training";
import { type CommandFlags, withInstallation } from "./with-installation";

/** `serve --demo` runs this as a child, so that training leaves no memory behind in the server. */
export function fillDemo(flags: CommandFlags): Promise<void> {
  return withInstallation({ ...flags, demo: true }, async ({ context, catchUp }) => {
    await seedDemo(context);
    await catchUp();
    await seedTraining(context);
    await seedReports(context);
    await catchUp();
  });
}
