import { backpropagate } from "./gradients";
import { add } from "./ops/arithmetic";
import { zerosLike } from "./ops/layout";
import { describeShape, sameShape } from "./shape";
import { createNode, dependents, type Gradient, input, isFloat, nodesBehind, type Tensor } from "./tensor";

type Named<Name extends string> = Record<Name, Tensor>;

/**
 * Runs `step` once for each item along the first axis of the sequences, which must not be empty.
 * Returns the last state, and each step's outputs stacked along a new first axis.
 * A step may use any tensor from outside; whatever does not change between steps is computed once.
 * A gradient computes each step again, except for its `stored` tensors. That pays where one is dear to compute, or is
 * all that the step reads of a large state.
 */
export function scan<State extends string, Item extends string, Output extends string = never>(
  start: { state: Named<State>; sequences: Named<Item>; reverse?: boolean },
  step: (
    state: Named<State>,
    item: Named<Item>,
  ) => { state: Named<NoInfer<State>>; outputs?: Named<Output>; stored?: Tensor[] },
): { state: Named<State>; outputs: Named<Output> } {
  const initial = Object.values<Tensor>(start.state);
  const sequences = Object.values<Tensor>(start.sequences);
  const lengths = new Set(sequences.map(({ shape }) => shape[0]));
  if (lengths.size !== 1 || lengths.has(undefined)) {
    throw new Error("A scan needs one or more sequences, all of the same length.");
  }
  const before = initial.map(placeholder);
  const items = sequences.map(itemPlaceholder);
  const result = step(named(start.state, before), named(start.sequences, items));
  const after = Object.entries<Tensor>(start.state).map(([name, was]) => {
    const now = result.state[name as State];
    if (now.type !== was.type || !sameShape(now.shape, was.shape)) {
      const describe = ({ type, shape }: Tensor): string => `${type} ${describeShape(shape)}`;
      throw new Error(`A step changed the state "${name}" from ${describe(was)} to ${describe(now)}.`);
    }
    return now;
  });
  const outputs = result.outputs ?? ({} as Named<Output>);
  const emitted = Object.values<Tensor>(outputs);
  const [stored, reverse] = [result.stored ?? [], !!start.reverse];
  const { last, stacked } = loop({ initial, sequences, before, items, after, emitted, stored, reverse });
  return { state: named(start.state, last), outputs: named(outputs, stacked) };
}

function named<Name extends string>(like: Named<Name>, tensors: Tensor[]): Named<Name> {
  return Object.fromEntries(Object.keys(like).map((name, index) => [name, tensors[index]])) as Named<Name>;
}

function placeholder({ shape, type }: Tensor): Tensor {
  return input(shape, type);
}

function itemPlaceholder({ shape, type }: Tensor): Tensor {
  return input(shape.slice(1), type);
}

/** One step computes `after` and `emitted` from the placeholders `before` and `items`. */
type Loop = Record<"initial" | "sequences" | "before" | "items" | "after" | "emitted" | "stored", Tensor[]> & {
  reverse: boolean;
};

function loop(forward: Loop): { last: Tensor[]; stacked: Tensor[] } {
  const { initial, sequences, before, items, after, emitted, stored, reverse } = forward;
  // Each step also offers the state that it began with. That is stacked only if a gradient reads it.
  const offered = [...emitted, ...before, ...stored];
  const body = { inputs: [...before, ...items], outputs: [...after, ...offered] };
  const captured = capturedBy(body.inputs, body.outputs);
  const length = sequences[0]?.shape.slice(0, 1) ?? [];
  const results: Tensor[] = createNode(
    {
      source: { kind: "scan", body: { ...body, stateCount: before.length, reverse } },
      inputs: [...initial, ...sequences, ...captured],
      backward: (gradients, wanted) =>
        loopBackward(forward, captured, results.slice(after.length + emitted.length), gradients, wanted),
    },
    [...after, ...offered.map(({ type, shape }) => ({ type, shape: [...length, ...shape] }))],
  );
  return { last: results.slice(0, after.length), stacked: results.slice(after.length, after.length + emitted.length) };
}

/** The tensors that a step reads and that are the same in every step. */
function capturedBy(inputs: Tensor[], outputs: Tensor[]): Tensor[] {
  const nodes = nodesBehind(outputs, new Set(inputs));
  const inner = dependents(inputs, nodes);
  const read = nodes.filter((node) => node.outputs.some((output) => inner.has(output))).flatMap((node) => node.inputs);
  return [...new Set([...read, ...outputs])].filter((tensor) => !inner.has(tensor));
}

/**
 * Backpropagation through time: a scan the other way, which computes each step again from the state that it began
 * with. It carries the state's gradient and the running totals for the captured tensors, and emits the items'.
 */
function loopBackward(
  forward: Loop,
  captured: Tensor[],
  history: Tensor[],
  gradients: Gradient[],
  wanted: boolean[],
): Gradient[] {
  const { before, items, after, emitted } = forward;
  const remembered = [...before, ...forward.stored];
  const stepInputs = [...before, ...items, ...captured];
  const floatState = [...before.entries()].filter(([, state]) => isFloat(state));
  const carried = before.map((state) => (isFloat(state) ? placeholder(state) : undefined));
  const stackedGradients = gradients.slice(before.length);
  const stepGradients = stackedGradients.map((gradient) => gradient && itemPlaceholder(gradient));

  const sources = stepInputs.filter((_, index) => index < before.length || wanted[index]);
  const seeds = [...carried, ...stepGradients];
  const found = backpropagate([...after, ...emitted, ...remembered], seeds, sources, new Set(stepInputs));
  const gradientOf = (tensor: Tensor): Gradient => found[sources.indexOf(tensor)];
  const movingItems = items.filter(gradientOf);
  const movingCaptured = captured.filter(gradientOf);
  const totals = movingCaptured.map(placeholder);

  const next = [
    ...floatState.map(([, state]) => gradientOf(state) ?? zerosLike(state)),
    ...present(movingCaptured.map(gradientOf)).map((term, index) => add(totals[index] as Tensor, term)),
  ];
  const toItems = present(movingItems.map(gradientOf));
  const read = nodesBehind([...next, ...toItems], new Set([...remembered, ...stepInputs])).flatMap(
    ({ inputs }) => inputs,
  );
  const isRead = (_: Tensor, index: number): boolean => read.includes(remembered[index] as Tensor);

  const { last, stacked } = loop({
    initial: [
      ...floatState.map(([index, state]) => gradients[index] ?? zerosLike(state)),
      ...movingCaptured.map(zerosLike),
    ],
    before: [...present(carried), ...totals],
    after: next,
    sequences: [...history.filter(isRead), ...forward.sequences, ...present(stackedGradients)],
    items: [...remembered.filter(isRead), ...items, ...present(stepGradients)],
    emitted: toItems,
    stored: [],
    reverse: !forward.reverse,
  });
  const owners = [...floatState.map(([, state]) => state), ...movingCaptured, ...movingItems];
  const results = [...last, ...stacked];
  return stepInputs.map((tensor) => results[owners.indexOf(tensor)]);
}

function present(gradients: Gradient[]): Tensor[] {
  return gradients.filter((gradient) => gradient !== undefined);
}
