import { create, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import {
  type AttributeProtoSchema,
  AttributeProto_AttributeType as AttributeType,
  type GraphProtoSchema,
  ModelProtoSchema,
  type NodeProtoSchema,
  TensorProto_DataType,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from "onnx-buf";
import { type Attributes, type Node, nodesBehind, type ScanBody, type Tensor, type TensorSpec } from "./tensor";

export type Graph<Input extends string = string, Output extends string = string> = {
  inputs: Record<Input, Tensor>;
  outputs: Record<Output, Tensor>;
};

/** A serialised model, with the names that ONNX knows its inputs, named sizes and outputs by. */
export type OnnxModel = { bytes: Uint8Array; inputs: string[]; sizes: Map<string, string>; outputs: string[] };

export const ONNX_TYPES = {
  float32: TensorProto_DataType.FLOAT,
  float64: TensorProto_DataType.DOUBLE,
  int32: TensorProto_DataType.INT32,
  int64: TensorProto_DataType.INT64,
  int8: TensorProto_DataType.INT8,
  uint8: TensorProto_DataType.UINT8,
  bool: TensorProto_DataType.BOOL,
};

// The first operator set in which every reduction takes its axes as an input, and the file format that goes with it.
const OPERATOR_SET = 18n;
const IR_VERSION = 8n;

type GraphProto = MessageInitShape<typeof GraphProtoSchema>;
type NodeProto = MessageInitShape<typeof NodeProtoSchema>;
type AttributeProto = MessageInitShape<typeof AttributeProtoSchema>;
type ValueInfo = MessageInitShape<typeof ValueInfoProtoSchema>;
type Context = { freshName: () => string; sizes: Map<string, string> };

export function toOnnx({ inputs, outputs }: Graph): OnnxModel {
  let count = 0;
  const context: Context = { freshName: () => `v${count++}`, sizes: new Map() };
  const graph = emitGraph(Object.values(inputs), Object.values(outputs), new Map(), context);
  const sizeInputs = [...context.sizes.values()].map((name) => valueInfo(name, { type: "int64", shape: [1] }));
  const model = create(ModelProtoSchema, {
    irVersion: IR_VERSION,
    opsetImport: [{ version: OPERATOR_SET }, { domain: "com.microsoft", version: 1n }],
    graph: { ...graph, input: [...graph.input, ...sizeInputs] } as GraphProto,
  });
  const namesOf = (values: ValueInfo[]): string[] => values.map(({ name }) => name as string);
  return {
    bytes: toBinary(ModelProtoSchema, model),
    inputs: namesOf(graph.input),
    sizes: context.sizes,
    outputs: namesOf(graph.output),
  };
}

/** `captured` names the tensors that an enclosing graph has already computed. */
function emitGraph(
  inputs: Tensor[],
  outputs: Tensor[],
  captured: Map<Tensor, string>,
  context: Context,
): GraphProto & { input: ValueInfo[]; output: ValueInfo[] } {
  const names = new Map(captured);
  const nameOf = (tensor: Tensor): string => {
    const name = names.get(tensor) ?? context.freshName();
    names.set(tensor, name);
    return name;
  };
  const input = inputs.map((tensor) => valueInfo(nameOf(tensor), tensor));
  const nodes = nodesBehind(outputs, new Set(names.keys()));
  const used = new Set([...outputs, ...nodes.flatMap((node) => node.inputs)]);
  const node: NodeProto[] = [];
  const initializer: MessageInitShape<typeof TensorProtoSchema>[] = [];

  for (const current of nodes) {
    const { source } = current;
    const result = current.outputs[0] as Tensor;
    switch (source.kind) {
      case "input":
        throw new Error("The graph uses an input that is not among its inputs, or a scan's step from outside it.");
      case "size":
        context.sizes.set(source.name, context.sizes.get(source.name) ?? context.freshName());
        names.set(result, context.sizes.get(source.name) as string);
        break;
      case "constant":
        initializer.push({
          name: nameOf(result),
          dataType: ONNX_TYPES[result.type],
          dims: result.shape.map(BigInt),
          rawData: new Uint8Array(
            source.values.buffer as ArrayBuffer,
            source.values.byteOffset,
            source.values.byteLength,
          ),
        });
        break;
      case "operator":
        node.push({
          opType: source.operator.split(":").at(-1),
          domain: source.operator.split(":").at(-2),
          input: current.inputs.map(nameOf),
          output: [nameOf(result)],
          attribute: emitAttributes(source.attributes, context),
        });
        break;
      case "scan":
        node.push(emitScan(current, source.body, used, nameOf, context));
    }
  }

  // ONNX wants every output to be made inside its own graph, under a name of its own.
  const output = outputs.map((tensor) => {
    const name = context.freshName();
    node.push({ opType: "Identity", input: [nameOf(tensor)], output: [name] });
    return valueInfo(name, tensor);
  });
  // The profiler would name a node by its place in its own graph, which nodes in other loops share.
  for (const one of node) one.name = context.freshName();
  return { name: context.freshName(), input, output, node, initializer };
}

function emitScan(
  node: Node,
  body: ScanBody,
  used: Set<Tensor>,
  nameOf: (tensor: Tensor) => string,
  context: Context,
): NodeProto {
  const kept = node.outputs.map((output, index) => index < body.stateCount || used.has(output));
  const keep = (tensors: Tensor[]): Tensor[] => tensors.filter((_, index) => kept[index]);
  const captured = new Map(node.inputs.slice(body.inputs.length).map((tensor) => [tensor, nameOf(tensor)]));
  const sequenceCount = body.inputs.length - body.stateCount;
  const stackedCount = keep(node.outputs).length - body.stateCount;
  const directions = (count: number): number[] => new Array(count).fill(Number(body.reverse));
  return {
    opType: "Scan",
    input: node.inputs.slice(0, body.inputs.length).map(nameOf),
    output: keep(node.outputs).map(nameOf),
    attribute: [
      { name: "body", type: AttributeType.GRAPH, g: emitGraph(body.inputs, keep(body.outputs), captured, context) },
      ...emitAttributes(
        {
          num_scan_inputs: sequenceCount,
          scan_input_directions: directions(sequenceCount),
          ...(stackedCount > 0 && { scan_output_directions: directions(stackedCount) }),
        },
        context,
      ),
    ],
  };
}

function emitAttributes(attributes: Attributes, context: Context): AttributeProto[] {
  return Object.entries(attributes).map(([name, value]) => {
    if (typeof value === "string") return { name, type: AttributeType.STRING, s: new TextEncoder().encode(value) };
    if (typeof value === "number") return { name, type: AttributeType.INT, i: BigInt(value) };
    if ("float" in value) return { name, type: AttributeType.FLOAT, f: value.float };
    if ("outputs" in value)
      return { name, type: AttributeType.GRAPH, g: emitGraph(value.inputs, value.outputs, new Map(), context) };
    return { name, type: AttributeType.INTS, ints: value.map(BigInt) };
  });
}

function valueInfo(name: string, { type, shape }: TensorSpec): ValueInfo {
  const dim = shape.map((size) => ({
    value:
      typeof size === "number"
        ? { case: "dimValue" as const, value: BigInt(size) }
        : { case: "dimParam" as const, value: size },
  }));
  return { name, type: { value: { case: "tensorType", value: { elemType: ONNX_TYPES[type], shape: { dim } } } } };
}
