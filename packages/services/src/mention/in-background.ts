import { mayPass } from "../text-model/text-inference";

/** False if the work stopped because the inference service is away or busy, which is no failure: a later round finds it again. */
export async function reachesTagger(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (mayPass(error)) return false;
    throw error;
  }
}
