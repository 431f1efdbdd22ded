import { expect, test, vi } from "vitest";
import { chooseDevice } from "./device";

const machine = vi.hoisted(() => ({ cuda: "missing" }));

// Stands in for each kind of machine, whatever this one has. The CPU does the running.
vi.mock("./session", async (original) => {
  const session = await original();
  return {
    async runOnce(graph, feeds, { device }) {
      if (device === "cuda" && machine.cuda === "missing") throw new Error("no CUDA provider\nat some frame");
      return session.runOnce(graph, feeds);
    },
  };
});

test("auto takes CUDA where a graph runs on it, and otherwise the CPU", async () => {
  machine.cuda = "present";
  expect(await chooseDevice("auto")).toBe("cuda");
  expect(await chooseDevice("cpu")).toBe("cpu");
  machine.cuda = "missing";
  expect(await chooseDevice("auto")).toBe("cpu");
});

test("a missing device that was asked for by name is an error of one line", async () => {
  machine.cuda = "missing";
  await expect(chooseDevice("cuda")).rejects.toThrow(
    /^The device "cuda" is not available on this machine: no CUDA provider$/,
  );
});
