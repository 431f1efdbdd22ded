import { type Dimension, describeShape, elementCount, factorsOf, type Shape } from "./shape";

export const ARRAY_TYPES = { float32: Float32Array, float64: Float64Array, int32: Int32Array, bool: Uint8Array };
export type DataType = keyof typeof ARRAY_TYPES;
export type FloatType = "float32" | "float64";
/** A tensor's elements, in row-major order. */
export type Values = Float32Array | Float64Array | Int32Array | Uint8Array;

/** A value that a graph will compute. It holds no numbers, only how to get them. int64 serves ONNX's shapes, and the 8-bit types quantised weights. */
export type Tensor = {
  readonly type: DataType | "int64" | "int8" | "uint8";
  readonly shape: Shape;
  readonly node: Node;
};
export type TensorSpec = Pick<Tensor, "type" | "shape">;

/** A plain number takes the type of the tensor beside it. */
export type Operand = Tensor | number;

/** A gradient, or undefined where it is zero. */
export type Gradient = Tensor | undefined;

/** A graph inside an operator. It sees nothing of the graph around it. */
export type Body = { inputs: Tensor[]; outputs: Tensor[] };

/** A plain number is an integer. */
export type Attributes = Record<string, number | number[] | string | { float: number } | Body>;

/** One step of a scan: the state, then one item of each sequence, in; the next state, then the outputs, out. */
export type ScanBody = Body & { stateCount: number; reverse: boolean };

type Source =
  | { kind: "input" }
  | { kind: "constant"; values: Values | BigInt64Array | Int8Array }
  | { kind: "size"; name: string }
  | { kind: "operator"; operator: string; attributes: Attributes }
  | { kind: "scan"; body: ScanBody };

export type Node = {
  source: Source;
  inputs: Tensor[];
  outputs: Tensor[];
  /** From the gradients of the outputs to those of the inputs. Only the `wanted` ones are used. */
  backward?: (gradients: Gradient[], wanted: boolean[]) => Gradient[];
};

export function createNode(description: Omit<Node, "outputs">, outputs: TensorSpec[]): Tensor[] {
  const node: Node = { ...description, outputs: [] };
  node.outputs = outputs.map(({ type, shape }) => ({ type, shape, node }));
  return node.outputs;
}

function leaf(source: Source, spec: TensorSpec): Tensor {
  return createNode({ source, inputs: [] }, [spec])[0] as Tensor;
}

/** A tensor whose values are given at each run. */
export function input(shape: Shape, type: Tensor["type"] = "float32"): Tensor {
  return leaf({ kind: "input" }, { type, shape });
}

export function constant(
  values: ArrayLike<number>,
  shape: readonly number[] = [values.length],
  type: DataType = "float32",
): Tensor {
  if (values.length !== elementCount(shape)) {
    throw new Error(`${values.length} values do not fill the shape ${describeShape(shape)}.`);
  }
  return leaf({ kind: "constant", values: ARRAY_TYPES[type].from(values) }, { type, shape });
}

/** A constant that is not copied, for weights that are large. Bytes are numbers here, not booleans. */
export function stored(
  values: Float32Array | Int8Array | Uint8Array,
  shape: readonly number[] = [values.length],
): Tensor {
  const type = values instanceof Float32Array ? "float32" : values instanceof Int8Array ? "int8" : "uint8";
  return leaf({ kind: "constant", values }, { type, shape });
}

export function scalar(value: number, type: Tensor["type"] = "float32"): Tensor {
  if (type === "int64") return leaf({ kind: "constant", values: BigInt64Array.of(BigInt(value)) }, { type, shape: [] });
  return constant([value], [], type as DataType);
}

export function isFloat({ type }: TensorSpec): boolean {
  return type === "float32" || type === "float64";
}

/** The operands as tensors of one type. */
export function sameType<Operands extends Operand[]>(...operands: Operands): { [Index in keyof Operands]: Tensor } {
  const types = [...new Set(operands.flatMap((operand) => (typeof operand === "number" ? [] : [operand.type])))];
  if (types.length > 1) throw new Error(`Cannot combine ${types.join(" with ")}: cast one of them.`);
  return operands.map((operand) => (typeof operand === "number" ? scalar(operand, types[0]) : operand)) as {
    [Index in keyof Operands]: Tensor;
  };
}

/** One ONNX operator, or one of ONNX Runtime's own if named "com.microsoft:Name". `derivative` maps the result's gradient to those of the inputs. */
export function operator(
  name: string,
  inputs: Tensor[],
  result: TensorSpec & { attributes?: Attributes },
  derivative?: (gradient: Tensor, result: Tensor) => Gradient[],
): Tensor {
  const source: Source = { kind: "operator", operator: name, attributes: result.attributes ?? {} };
  const backward = derivative && (([gradient]: Gradient[]) => derivative(gradient as Tensor, output));
  const output = createNode({ source, inputs, backward }, [result])[0] as Tensor;
  return output;
}

/** A list of sizes or axes as ONNX takes it. Named sizes are read at run time. */
export function integerList(items: readonly Dimension[]): Tensor {
  const spec: TensorSpec = { type: "int64", shape: [items.length] };
  if (items.every((item) => typeof item === "number")) {
    return leaf({ kind: "constant", values: BigInt64Array.from(items, BigInt) }, spec);
  }
  const one: TensorSpec = { type: "int64", shape: [1] };
  const parts = items.map((item) => {
    const { fixed, names } = factorsOf([item]);
    return names.reduce(
      (product, name) => operator("Mul", [product, leaf({ kind: "size", name }, one)], one),
      integerList([fixed]),
    );
  });
  return operator("Concat", parts, { ...spec, attributes: { axis: 0 } });
}

/** The nodes that `outputs` need, each after its inputs. The search does not pass the tensors in `boundary`. */
export function nodesBehind(outputs: readonly Tensor[], boundary: ReadonlySet<Tensor> = new Set()): Node[] {
  const ordered = new Set<Node>();
  const opened = new Set<Node>();
  const nodesOf = (tensors: readonly Tensor[]): Node[] =>
    tensors.filter((tensor) => !boundary.has(tensor)).map((tensor) => tensor.node);
  const stack = nodesOf(outputs);
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (opened.has(node)) ordered.add(node);
    else stack.push(node, ...nodesOf(node.inputs));
    opened.add(node);
  }
  return [...ordered];
}

/** `sources` and every output of `nodes` (in order) that is computed from one of them. */
export function dependents(sources: readonly Tensor[], nodes: readonly Node[]): Set<Tensor> {
  const found = new Set(sources);
  for (const node of nodes) {
    if (node.inputs.some((tensor) => found.has(tensor))) for (const output of node.outputs) found.add(output);
  }
  return found;
}
