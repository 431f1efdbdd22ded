import { matmul } from "./ops/arithmetic";
import { type Device, runOnce } from "./session";
import { input } from "./tensor";

/** `auto` is CUDA when a graph really runs on it, and otherwise the CPU. A device asked for by name must work. */
export async function chooseDevice(requested: Device | "auto"): Promise<Device> {
  if (requested === "auto") return chooseDevice("cuda").catch(() => chooseDevice("cpu"));
  const x = input([2, 2]);
  try {
    await runOnce({ inputs: { x }, outputs: { product: matmul(x, x) } }, { x: [1, 2, 3, 4] }, { device: requested });
    return requested;
  } catch (cause) {
    const reason = (cause as Error).message.trim().split("\n")[0];
    throw new Error(`The device "${requested}" is not available on this machine: ${reason}`, { cause });
  }
}
