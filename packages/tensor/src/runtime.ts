import type * as OnnxRuntime from "onnxruntime-node";

/** The only place that loads ONNX Runtime, and only once a graph is compiled. */
export function loadRuntime(): Promise<typeof OnnxRuntime> {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  return import("onnxruntime-node");
}
