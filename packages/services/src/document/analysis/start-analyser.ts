import type { Context } from "../../context";
import { createLoop, type Loop } from "../../loop";
import type { TextInference } from "../../text-model/text-inference";
import { workOnAnalysis } from "./work-on-analysis";

/** For work that another server queued, or that waits for the inference service. */
const TICK_MS = 2000;

/** Works through the analyses that are due, one chunk at a time, until stopped. */
export function startAnalyser(context: Context, inference: TextInference, onError: (error: unknown) => void): Loop {
  const loop = createLoop(() => workOnAnalysis(context, inference, onError), onError);
  const ticker = setInterval(loop.wake, TICK_MS);
  return {
    wake: loop.wake,
    stop() {
      clearInterval(ticker);
      return loop.stop();
    },
  };
}
