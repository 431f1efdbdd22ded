/**
 * A fixed size, or a name whose size is given at each run ("batch").
 * Merging axes gives a product, such as "60*batch".
 */
export type Dimension = number | string;
export type Shape = readonly Dimension[];

type Factors = { fixed: number; names: string[] };

export function factorsOf(shape: Shape): Factors {
  const factors = shape.flatMap((dimension) => String(dimension).split("*"));
  const isName = (factor: string): boolean => Number.isNaN(Number(factor));
  return {
    fixed: factors.reduce((product, factor) => (isName(factor) ? product : product * Number(factor)), 1),
    names: factors.filter(isName).sort(),
  };
}

function toDimension({ fixed, names }: Factors): Dimension {
  return names.length === 0 ? fixed : (fixed === 1 ? names : [fixed, ...names]).join("*");
}

export function elementCount(shape: Shape): Dimension {
  return toDimension(factorsOf(shape));
}

export function describeShape(shape: Shape): string {
  return `[${shape.join(", ")}]`;
}

export function sameShape(left: Shape, right: Shape): boolean {
  return left.length === right.length && left.every((dimension, axis) => dimension === right[axis]);
}

/** `target` with its -1, if any, replaced by whatever makes it hold as many elements as `source`. */
export function completeShape(source: Shape, target: Shape): Shape {
  const whole = factorsOf(source);
  const known = factorsOf(target.filter((dimension) => dimension !== -1));
  const names = [...whole.names];
  for (const name of known.names) names.splice(names.indexOf(name), 1);
  const rest = toDimension({ fixed: Math.floor(whole.fixed / known.fixed), names });
  const completed = target.map((dimension) => (dimension === -1 ? rest : dimension));
  if (elementCount(completed) !== elementCount(source)) {
    throw new Error(`Cannot reshape ${describeShape(source)} to ${describeShape(target)}.`);
  }
  return completed;
}

/** NumPy's rule. A named dimension matches only itself or 1. */
export function broadcastShapes(...shapes: Shape[]): Shape {
  const rank = Math.max(...shapes.map((shape) => shape.length));
  return Array.from({ length: rank }, (_, axis) => {
    const sizes = new Set(shapes.map((shape) => shape[axis - rank + shape.length] ?? 1).filter((size) => size !== 1));
    if (sizes.size > 1) throw new Error(`Cannot broadcast ${shapes.map(describeShape).join(" with ")}.`);
    return [...sizes][0] ?? 1;
  });
}

/** Negative axes count from the end. */
export function resolveAxis(axis: number, rank: number): number {
  if (!Number.isInteger(axis) || axis < -rank || axis >= rank) {
    throw new Error(`A tensor of rank ${rank} has no axis ${axis}.`);
  }
  return axis < 0 ? axis + rank : axis;
}

export function fixedSize(shape: Shape, axis: number): number {
  const size = shape[axis];
  if (typeof size !== "number") throw new Error(`Axis ${axis} of ${describeShape(shape)} must have a fixed size.`);
  return size;
}
