import compile from "watr/compile";

/**
 * The two inner loops of skip-gram, four numbers at a time, which JavaScript cannot do and which makes them several
 * times as fast. Arguments are byte addresses, and `bytes`, the size of a vector, is a multiple of 32.
 */
const SOURCE = `(module
  (import "host" "memory" (memory 1))

  (func (export "dot") (param $a i32) (param $b i32) (param $bytes i32) (result f32)
    (local $even v128) (local $odd v128) (local $end i32)
    (local.set $end (i32.add (local.get $a) (local.get $bytes)))
    (loop $next
      (local.set $even (f32x4.add (local.get $even)
        (f32x4.mul (v128.load (local.get $a)) (v128.load (local.get $b)))))
      (local.set $odd (f32x4.add (local.get $odd)
        (f32x4.mul (v128.load offset=16 (local.get $a)) (v128.load offset=16 (local.get $b)))))
      (local.set $b (i32.add (local.get $b) (i32.const 32)))
      (br_if $next (i32.lt_u (local.tee $a (i32.add (local.get $a) (i32.const 32))) (local.get $end))))
    (local.set $even (f32x4.add (local.get $even) (local.get $odd)))
    (f32.add
      (f32.add (f32x4.extract_lane 0 (local.get $even)) (f32x4.extract_lane 1 (local.get $even)))
      (f32.add (f32x4.extract_lane 2 (local.get $even)) (f32x4.extract_lane 3 (local.get $even)))))

  (func (export "addScaled") (param $to i32) (param $from i32) (param $scale f32) (param $bytes i32)
    (local $scales v128) (local $end i32)
    (local.set $scales (f32x4.splat (local.get $scale)))
    (local.set $end (i32.add (local.get $to) (local.get $bytes)))
    (loop $next
      (v128.store (local.get $to) (f32x4.add (v128.load (local.get $to))
        (f32x4.mul (local.get $scales) (v128.load (local.get $from)))))
      (v128.store offset=16 (local.get $to) (f32x4.add (v128.load offset=16 (local.get $to))
        (f32x4.mul (local.get $scales) (v128.load offset=16 (local.get $from)))))
      (local.set $from (i32.add (local.get $from) (i32.const 32)))
      (br_if $next (i32.lt_u (local.tee $to (i32.add (local.get $to) (i32.const 32))) (local.get $end))))))`;

const PAGE_BYTES = 2 ** 16;

export type Kernel = {
  memory: Float32Array;
  dot(a: number, b: number, bytes: number): number;
  /** to += scale × from */
  addScaled(to: number, from: number, scale: number, bytes: number): void;
};

/** The part of the global that is used here. Only the DOM's types declare it. */
declare const WebAssembly: {
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Omit<Kernel, "memory"> };
};

export function openKernel(sizeBytes: number): Kernel {
  const memory = new WebAssembly.Memory({ initial: Math.ceil(sizeBytes / PAGE_BYTES) });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(compile(SOURCE)), { host: { memory } });
  return { ...exports, memory: new Float32Array(memory.buffer) };
}
