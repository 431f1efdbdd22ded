// PostgreSQL's binary form of a one-dimensional array (array_recv in its arrayfuncs.c). Spelling bytes in hex or
// numbers in decimal, and reading them back, costs more than storing them.

type Element<Value> = { oid: number; size(value: Value): number; write(value: Value, to: Buffer, at: number): void };

const HEADER_BYTES = 20;
const LENGTH_BYTES = 4;
const NULL_LENGTH = -1;

const BYTEA: Element<Uint8Array> = {
  oid: 17,
  size: (bytes) => bytes.length,
  write: (bytes, to, at) => to.set(bytes, at),
};
const REAL: Element<number> = { oid: 700, size: () => 4, write: (number, to, at) => to.writeFloatBE(number, at) };

/** The parameter for an array of this type. The driver sends a buffer as it is, and spells out anything else. */
export function arrayParameter(type: string, values: unknown[]): unknown {
  if (type === "bytea") return encode(BYTEA, values as Uint8Array[]);
  return type === "real" ? encode(REAL, values as number[]) : (plainLiteral(values) ?? values);
}

/** With nothing to escape, a list of texts and numbers is the same in JSON, which is spelt several times faster. */
function plainLiteral(values: unknown[]): string | null {
  if (!values.every((value) => typeof value === "string" || value === null || Number.isFinite(value))) return null;
  const json = JSON.stringify(values);
  return json.includes("\\") ? null : `{${json.slice(1, -1)}}`;
}

function encode<Value>({ oid, size, write }: Element<Value>, values: (Value | null | undefined)[]): Buffer {
  let total = HEADER_BYTES;
  for (const value of values) total += LENGTH_BYTES + (value === null || value === undefined ? 0 : size(value));
  const buffer = Buffer.allocUnsafe(total);
  let at = 0;
  // One dimension, which may hold nulls, of this type and length, counted from 1.
  for (const field of [1, 1, oid, values.length, 1]) at = buffer.writeInt32BE(field, at);
  for (const value of values) {
    if (value === null || value === undefined) {
      at = buffer.writeInt32BE(NULL_LENGTH, at);
      continue;
    }
    at = buffer.writeInt32BE(size(value), at);
    write(value, buffer, at);
    at += size(value);
  }
  return buffer;
}
