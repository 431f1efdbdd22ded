import type * as OnnxRuntime from "onnxruntime-node";

/** The only place that loads ONNX Runtime, and only once a graph is compiled. */
export async function loadRuntime(): Promise<typeof OnnxRuntime> {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  // On CUDA the runtime would multiply in TF32, whose 10 bits are too few to give the CPU's scores. Node has no option for it.
  process.env.NVIDIA_TF32_OVERRIDE = "0";
  // In the bundle, a CommonJS package that is imported lazily has only a default export, which tsx unwraps by itself.
  const loaded = await import("onnxruntime-node");
  return loaded.default ?? loaded;
}
