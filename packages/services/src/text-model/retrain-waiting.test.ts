import { Refusal } from "@teachline/domain/refusal";
import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { switchFeature } from "../feature/switch-feature";
import { openCollege } from "../testing/open-college";
import { chooseTextModel } from "./choose-text-model";
import { classifyTexts } from "./classify-texts";
import { saveTextLabels } from "./labels";
import { readLabels } from "./read-labels";
import { readTextRun, readTextUpkeep } from "./read-upkeep";
import { cancelRetraining, requestRetraining } from "./request-retraining";
import { MAX_ATTEMPTS, retrainWaiting } from "./retrain-waiting";
import { rollBackTextModel } from "./roll-back";
import { openTextInference, tinyModel } from "./testing/text-inference";

const MODEL = { task: "indicators", size: "small" };
const sentence = (number) => `Apprentices look after the orchard in week ${number}.`;
const LABELS = Array.from({ length: 40 }, (_, at) => ({ task: "indicators", text: sentence(at), label: "D3" }));
const WIN = { weights: Buffer.from("new weights"), won: true, report: { verdict: "won" } };

/** Works until it is aborted, as the real service does. */
const endless = (_, { signal, onProgress }) =>
  new Promise((_, reject) => {
    onProgress(0.25);
    signal.addEventListener("abort", () => reject(new Refusal("unavailable", { en: "Stopped.", zh: "" })));
  });

async function open(labels = LABELS) {
  const { context, rows } = await openCollege({ roster: "" });
  await saveTextLabels(context.db, OPERATOR, labels);
  const inference = openTextInference({ shippedModel: tinyModel });
  const upkeep = () => readTextUpkeep(context, OPERATOR, inference);
  return {
    context,
    rows,
    inference,
    upkeep,
    request: (model = MODEL) => requestRetraining(context, OPERATOR, inference, model),
    work: (retrain = inference.retrain, signal = new AbortController().signal) =>
      retrainWaiting(context, { ...inference, retrain }, signal),
    latest: async () => (await upkeep()).runs[0],
    inUse: () => chooseTextModel(context, inference, "indicators"),
  };
}

test("a model that wins on the college's labels goes into use, and can be rolled back and forth", async () => {
  const { context, rows, inference, request, work, latest, inUse } = await open();
  const answer = async () => (await classifyTexts(inference, await inUse(), [sentence(99)], "live"))[0].label;
  const before = await answer();
  expect(before).not.toBe("D3");
  const run = await request();
  await work();
  expect(await latest()).toMatchObject({ status: "finished", verdict: "won", baseVersion: 0, labelCount: 40 });
  expect([(await inUse()).version, await answer()]).toEqual([1, "D3"]);
  const { report } = await readTextRun(context, OPERATOR, run);
  expect(report.corrections.candidate.classes).toContainEqual(expect.objectContaining({ label: "D3", recall: 1 }));

  await rollBackTextModel(context, OPERATOR, { ...MODEL, version: 0 });
  expect(await answer()).toBe(before);
  await rollBackTextModel(context, OPERATOR, { ...MODEL, version: 1 });
  await expect(rollBackTextModel(context, OPERATOR, { ...MODEL, version: 2 })).rejects.toThrow("no model version 2");
  expect(await answer()).toBe("D3");
  expect(
    (await rows("select action from audit_log where action like 'text-%' order by id")).map(({ action }) => action),
  ).toEqual(["text-training.start", "text-model.promote", "text-model.roll-back", "text-model.roll-back"]);
});

test("a loss, a refusal and a fault each leave the model as it was, and say why", async () => {
  const { request, work, latest, upkeep } = await open();
  await request();
  await work(async () => ({ ...WIN, won: false, report: { verdict: "no-clear-gain" } }));
  expect(await latest()).toMatchObject({ status: "finished", verdict: "no-clear-gain" });
  await request();
  await work(() => Promise.reject(new Refusal("invalid", { en: "Too few.", zh: "太少。" })));
  expect(await latest()).toMatchObject({ status: "failed", failure: { en: "Too few." } });
  await request();
  await expect(work(() => Promise.reject(new Error("private detail")))).rejects.toThrow("private detail");
  expect(await latest()).toMatchObject({ status: "failed", failure: { en: expect.stringContaining("log") } });
  expect((await upkeep()).versions).toEqual([]);
});

test("a run needs enough different texts, its encoder, and no other run", async () => {
  const twice = [...LABELS.slice(0, 29), { ...LABELS[0], setName: "imported", label: null }];
  const { context, request } = await open(twice);
  expect(await readLabels(context.db, "indicators")).toContainEqual({ text: sentence(0), label: null });
  await expect(request()).rejects.toThrow("at least 30 different labelled texts, and there are 29");
  await saveTextLabels(context.db, OPERATOR, LABELS);
  await expect(request({ ...MODEL, size: "full" })).rejects.toThrow("needs its encoder");
  await request();
  await expect(request()).rejects.toThrow("already under way");
});

test("a run shows its progress, is worked on by one server, and stops when it is cancelled", async () => {
  const { context, request, work, latest } = await open();
  const run = await request();
  const working = work(endless);
  await expect.poll(latest).toMatchObject({ status: "running", progress: 0.25 });
  await work(async () => WIN);
  await cancelRetraining(context, OPERATOR, run);
  await working;
  expect(await latest()).toMatchObject({ status: "cancelled" });
});

test("a win that comes after a rollback, or after indicators were switched off, promotes nothing", async () => {
  const { context, request, work, latest, upkeep } = await open();
  await request();
  await work(async () => WIN);
  for (const meanwhile of [
    () => rollBackTextModel(context, OPERATOR, { ...MODEL, version: 0 }),
    () => switchFeature(context, OPERATOR, { feature: "moralIndicators", on: false }),
  ]) {
    await request();
    await work(() => meanwhile().then(() => WIN));
    expect(await latest()).toMatchObject({ status: "cancelled" });
  }
  expect((await upkeep()).versions).toMatchObject([{ version: 1, inUse: false }]);
});

test("a run begins again after a restart, and is given up when it keeps being cut short", async () => {
  const { rows, request, work, latest } = await open();
  await request();
  const stopping = new AbortController();
  await work((...given) => Promise.all([endless(...given), stopping.abort()]), stopping.signal);
  expect(await rows("select status, attempts from text_runs")).toEqual([{ status: "waiting", attempts: 0 }]);
  // As a killed server leaves it.
  await rows("update text_runs set status = 'running', attempts = 1");
  await work(async () => WIN);
  expect(await latest()).toMatchObject({ status: "finished" });

  await request();
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    await work(() => Promise.reject(new Refusal("unavailable", { en: "Lost.", zh: "" })));
    expect(await latest()).toMatchObject({ status: "waiting" });
  }
  await work(async () => WIN);
  expect(await latest()).toMatchObject({ status: "failed", failure: { en: expect.stringContaining("interrupted") } });
});

test("labels come oldest first, so that of two spellings of one sentence the later correction counts", async () => {
  const { context } = await open();
  const latest = { text: sentence(0).toUpperCase(), label: "A1" };
  await saveTextLabels(context.db, OPERATOR, [{ task: "indicators", ...latest }]);
  expect(await readLabels(context.db, "indicators")).toEqual([
    ...LABELS.map(({ text, label }) => ({ text, label })),
    latest,
  ]);
});
