import { isIPv6 } from "node:net";
import { chooseDevice } from "@teachline/tensor/device";
import { setThreadCount } from "@teachline/tensor/session";
import { readConfig } from "./config";
import { startService } from "./service";

async function main(): Promise<void> {
  const config = readConfig(process.env);
  setThreadCount(config.INFERENCE_THREADS);
  const device = await chooseDevice(config.INFERENCE_DEVICE);
  const host = config.INFERENCE_HOST;
  const { port } = await startService({ token: config.INFERENCE_TOKEN, host, port: config.INFERENCE_PORT, device });

  if (!process.send) {
    console.log(
      `The inference service is listening on ws://${isIPv6(host) ? `[${host}]` : host}:${port}, on ${device}.`,
    );
  } else if (process.connected) {
    process.once("disconnect", () => process.exit());
    process.send({ port, device });
  } else {
    // The parent went away during start-up, before anything here could hear it.
    process.exit();
  }
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
