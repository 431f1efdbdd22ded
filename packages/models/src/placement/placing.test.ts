import { afterAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../encoder/testing/scratch-folder";
import { writeTinyEncoder } from "../encoder/testing/tiny-encoder";
import { tinyClassifier } from "../indicators/testing/tiny-classifier";
import { modelWithEveryPartLive, sitting } from "../testing/histories";
import { placeScorer } from "./place-scorer";
import { placeEncoder, placeTextModel } from "./place-text-model";
import { startPlacing } from "./placing";

const machine = vi.hoisted(() => ({ gpuMs: () => 1, fault: "", runs: [], open: 0 }));

// The CPU does all the running. Each of its runs takes 10 ms of a false clock, and each of the GPU's what `gpuMs` says.
vi.mock("@teachline/tensor/session", async (original) => {
  const real = await original();
  async function compile(graph, device = "cpu") {
    const isGpu = device === "cuda";
    if (isGpu && machine.fault === "breaks") throw new Error("out of memory");
    const session = await real.compile(graph);
    machine.open++;
    return {
      async run(feeds, sizes) {
        vi.advanceTimersByTime(isGpu ? machine.gpuMs(sizes) : 10);
        machine.runs.push(device);
        const outputs = await session.run(feeds, sizes);
        if (isGpu && machine.fault === "errs")
          for (const name in outputs) outputs[name] = outputs[name].map((value) => value + 0.05);
        if (isGpu && machine.fault === "gives zeros") outputs.states.fill(0);
        return outputs;
      },
      release: () => session.release().then(() => machine.open--),
    };
  }
  return { ...real, compile };
});
vi.useFakeTimers({ toFake: ["performance"] });
afterAll(() => vi.useRealTimers());
beforeEach(() => void Object.assign(machine, { gpuMs: () => 1, fault: "", runs: [], open: 0 }));

const model = modelWithEveryPartLive();
const jobs = (count) => new Array(count).fill({ checkpoint: null, evidence: sitting(0, "self", "", ["tool-use"], 70) });

async function place(placing = startPlacing(["cpu", "cuda"])) {
  const scorer = await placeScorer(model, placing);
  onTestFinished(async () => {
    await scorer.release();
    expect(machine.open).toBe(0);
  });
  return { scorer, chosen: placing.chosen };
}

test("a GPU that is faster only for the tracer's batches gets only those", async () => {
  machine.gpuMs = ({ batch }) => (batch > 1 ? 2 : 30);
  const { scorer, chosen } = await place();
  expect(chosen).toEqual({ tracer: "cpu", "tracer-batches": "cuda", forecaster: "cpu", "forecaster-batches": "cpu" });
  machine.runs = [];
  await scorer.score(jobs(1));
  await scorer.score(jobs(16));
  expect(machine.runs).toEqual(["cpu", "cpu", "cuda", "cpu"]);
});

test("a near tie stays on the CPU, and a slow first run is not held against the GPU", async () => {
  let runs = 0;
  machine.gpuMs = ({ rows }) => (rows ? 9 : runs++ === 0 ? 5000 : 7);
  expect((await place()).chosen).toMatchObject({ tracer: "cuda", forecaster: "cpu" });
});

test.each([
  ["breaks", "out of memory"],
  ["errs", "its answers differ"],
])("a fast GPU that %s gets nothing, and the log says why", async (fault, reason) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  machine.fault = fault;
  expect(Object.values((await place()).chosen)).toEqual(["cpu", "cpu", "cpu", "cpu"]);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining(`"tracer" is kept off cuda: ${reason}`));
});

test.each(["cpu", "cuda"])("with %s alone nothing is timed, and it is used however slow", async (device) => {
  machine.gpuMs = () => 1000;
  const { scorer } = await place(startPlacing([device]));
  expect(machine.runs).toEqual([]);
  await scorer.score(jobs(1));
  expect(machine.runs).toEqual([device, device]);
});

test("a text model is timed once, and keeps its device when it is loaded again", async () => {
  const [weights, placing] = [await tinyClassifier(), startPlacing(["cpu", "cuda"])];
  await (await placeTextModel("indicators", weights, placing)).release();
  expect(placing.chosen).toEqual({ "indicators-small": "cuda" });
  Object.assign(machine, { gpuMs: () => 1000, runs: [] });
  const { read, release } = await placeTextModel("indicators", weights, structuredClone(placing));
  await read([{ text: "Tighten the bolt with a wrench." }]).finally(release);
  expect(machine.runs).toEqual(["cuda"]);
});

test.each([
  ["works", "cuda"],
  ["gives zeros", "cpu"],
])("beside a fast GPU that %s, the encoder runs on %s", async (fault, device) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const [folder, placing] = [scratchFolder(), startPlacing(["cpu", "cuda"])];
  await writeTinyEncoder(folder, [..."学院"]);
  machine.fault = fault;
  await (await placeEncoder(folder, placing)).release();
  expect(placing.chosen).toEqual({ encoder: device });
});
