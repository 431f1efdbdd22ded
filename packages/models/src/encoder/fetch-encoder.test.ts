import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { type FetchOptions, fetchEncoder } from "./fetch-encoder";
import type { PublishedEncoder } from "./published-encoder";
import { scratchFolder } from "./testing/scratch-folder";

const WEIGHTS = Buffer.from(Uint32Array.from({ length: 1000 }, (_, index) => index).buffer);
const FILES: Record<string, Buffer> = {
  "config.json": Buffer.from("{}"),
  "model.safetensors": WEIGHTS,
  "tokenizer.json": Buffer.from("[]"),
};
const pins = Object.entries(FILES).map(([name, bytes]) => [
  name,
  { sizeBytes: bytes.length, sha256: createHash("sha256").update(bytes).digest("hex") },
]);
const encoder: PublishedEncoder = { name: "maker/model", id: "", files: Object.fromEntries(pins) };

/** A hub that redirects to its files, as the real one does. `answers` take the next requests for the weights. */
async function openHub(...answers: ((response: ServerResponse) => void)[]) {
  const requests: string[] = [];
  const server = createServer(({ url = "", headers: { range } }, response) => {
    const name = basename(url);
    if (url === `/mirror/maker/model/resolve/main/${name}`)
      return response.writeHead(302, { location: `/files/${name}` }).end();
    if (url !== `/files/${name}`) return response.writeHead(404).end();
    requests.push(`${name} ${range ?? "whole"}`);
    const answer = name === "model.safetensors" && answers.shift();
    if (answer) return answer(response);
    return response.writeHead(range ? 206 : 200).end(FILES[name]?.subarray(Number(range?.match(/\d+/) ?? 0)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}/mirror/`;
  const folder = scratchFolder();
  return {
    endpoint,
    folder,
    requests,
    stop,
    part: join(folder, "model.safetensors.part"),
    fetch: (options?: FetchOptions) => fetchEncoder(folder, { endpoint, encoder, ...options }),
    files: () => Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))])),
  };
}

test("the encoder comes from HF_ENDPOINT with progress, and only a damaged file is fetched again", async () => {
  const hub = await openHub();
  vi.stubEnv("HF_ENDPOINT", hub.endpoint);
  onTestFinished(() => void vi.unstubAllEnvs());
  const onProgress = vi.fn();
  await fetchEncoder(hub.folder, { encoder, onProgress });
  expect(onProgress).toHaveBeenNthCalledWith(1, { receivedBytes: 2, totalBytes: 4004 });
  expect(onProgress).toHaveBeenLastCalledWith({ receivedBytes: 4004, totalBytes: 4004 });
  writeFileSync(join(hub.folder, "config.json"), "!!");
  await hub.fetch();
  expect(hub.requests.slice(3)).toEqual(["config.json whole"]);
  expect(hub.files()).toEqual(FILES);
});

test.each([
  ["a cut", /stopped answering/],
  ["an abort", /aborted/],
])("after %s no file passes for whole, and the download goes on from there", async (kind, message) => {
  let open: ServerResponse;
  const hub = await openHub((response) => {
    open = response;
    response.write(WEIGHTS.subarray(0, 1500));
  });
  const aborter = new AbortController();
  const onProgress: FetchOptions["onProgress"] = ({ receivedBytes }) => {
    if (receivedBytes === 1504) kind === "a cut" ? open.destroy() : aborter.abort();
  };
  await expect(hub.fetch({ onProgress, signal: aborter.signal })).rejects.toThrow(message);
  expect(hub.files()["model.safetensors"]).toBeUndefined();
  expect(statSync(hub.part).size).toBe(1500);
  await hub.fetch();
  expect(hub.requests.at(-1)).toBe("model.safetensors bytes=1500-");
  expect(hub.files()).toEqual(FILES);
});

test("a hub that ignores ranges still gives the right file", async () => {
  const hub = await openHub((response) => response.end(WEIGHTS));
  writeFileSync(hub.part, WEIGHTS.subarray(0, 700));
  await hub.fetch();
  expect(hub.files()).toEqual(FILES);
});

test.each([
  ["other bytes", Buffer.alloc(4000)],
  ["too many bytes", Buffer.concat([WEIGHTS, WEIGHTS])],
  ["a sign-in page", Buffer.from("<html>")],
])("%s in place of the weights are refused and deleted", async (_, bytes) => {
  const answer = (response: ServerResponse) => response.end(bytes);
  const hub = await openHub(answer, answer);
  await expect(hub.fetch()).rejects.toThrow(/model.safetensors .* wrong checksum/);
  expect(Object.keys(hub.files())).toEqual(["config.json", "tokenizer.json"]);
});

test("a hub that refuses, is silent, is down or is no address is named as the cause", async () => {
  const hub = await openHub(
    (response) => response.writeHead(403).end(),
    () => {},
  );
  await expect(hub.fetch()).rejects.toThrow(/did not give model.safetensors \(HTTP 403\)/);
  await expect(hub.fetch({ stallMs: 50 })).rejects.toThrow(/ETIMEDOUT/);
  hub.stop();
  await expect(hub.fetch()).rejects.toThrow(/127.0.0.1:\d+ cannot be reached/);
  await expect(hub.fetch({ endpoint: "mirror" })).rejects.toThrow(/HF_ENDPOINT must be/);
});

test.runIf(existsSync("/dev/full"))("a full disk is named as the cause", async () => {
  const hub = await openHub();
  symlinkSync("/dev/full", hub.part);
  await expect(hub.fetch()).rejects.toThrow(/disk .* is full/);
});
