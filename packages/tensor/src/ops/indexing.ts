import { describeShape, elementCount, fixedSize, resolveAxis, sameShape } from "../shape";
import { integerList, operator, sameType, type Tensor } from "../tensor";
import { broadcastTo, fill, reshape, zerosLike } from "./layout";

/** Joins tensors along an axis of fixed size. */
export function concat(parts: readonly Tensor[], axis: number): Tensor {
  const [first] = sameType(...parts);
  if (!first) throw new Error("There is nothing to concatenate.");
  const along = resolveAxis(axis, first.shape.length);
  if (!parts.every(({ shape }) => sameShape(shape.toSpliced(along, 1), first.shape.toSpliced(along, 1)))) {
    throw new Error(`Cannot join ${parts.map(({ shape }) => describeShape(shape)).join(" and ")} on axis ${axis}.`);
  }
  let total = 0;
  const ranges = parts.map(({ shape }) => {
    const start = total;
    total += fixedSize(shape, along);
    return { start, end: total };
  });
  const result = { type: first.type, shape: first.shape.with(along, total), attributes: { axis: along } };
  return operator("Concat", [...parts], result, (gradient) =>
    ranges.map(({ start, end }) => slice(gradient, along, start, end)),
  );
}

/** From `start` up to, but not including, `end`, along an axis of fixed size. */
export function slice(x: Tensor, axis: number, start: number, end: number): Tensor {
  const along = resolveAxis(axis, x.shape.length);
  const size = fixedSize(x.shape, along);
  if (!(start >= 0 && start < end && end <= size)) {
    throw new Error(`Cannot take ${start} to ${end} from axis ${axis} of ${describeShape(x.shape)}.`);
  }
  const bounds = [start, end, along].map((bound) => integerList([bound]));
  const padding = (count: number): Tensor[] => (count > 0 ? [fill(x.shape.with(along, count), 0, x.type)] : []);
  return operator("Slice", [x, ...bounds], { type: x.type, shape: x.shape.with(along, end - start) }, (gradient) => [
    concat([...padding(start), gradient, ...padding(size - end)], along),
  ]);
}

/** Looks up int32 `indices` along an axis, which their shape replaces: [n, d] at [b, k] gives [b, k, d]. */
export function gather(x: Tensor, indices: Tensor, axis = 0): Tensor {
  if (indices.type !== "int32") throw new Error(`Indices must be int32, not ${indices.type}.`);
  const along = resolveAxis(axis, x.shape.length);
  const result = { type: x.type, shape: x.shape.toSpliced(along, 1, ...indices.shape), attributes: { axis: along } };
  return operator("Gather", [x, indices], result, (gradient) => {
    const count = elementCount(indices.shape);
    const updates = reshape(gradient, x.shape.with(along, count));
    const column = x.shape.map((_, index) => (index === along ? count : 1));
    const targets = broadcastTo(reshape(indices, column), updates.shape);
    const sums = { ...x, attributes: { axis: along, reduction: "add" } };
    return [operator("ScatterElements", [zerosLike(x), targets, updates], sums)];
  });
}
