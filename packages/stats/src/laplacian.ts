import { seededRandom } from "./random";
import { addTo, dot } from "./vectors";

/** The most by which a form's `value` may be out. */
const FORM_TOLERANCE = 1e-9;
/** The same of an entry of the diagonal, and of the trace for each node. Below a shift of 1, they are shares of 1 / shift. */
const ENTRY_TOLERANCE = 1e-3;
const TRACE_TOLERANCE = 1e-4;
/** The trace takes at most this many solutions. In a graph of no more nodes, each has its own and nothing is left to chance. */
const MAX_PROBES = 200;

/** For x = (L + shift I)⁻¹b: `value` is bᵀx, and `squaredLength` is xᵀx. */
export type InverseForm = { value: number; squaredLength: number };

/** The tridiagonal matrix that Lanczos's method builds from one start, and the squared length of that start. */
type Tridiagonal = { weight: number; diagonal: number[]; squaresBeside: number[] };

/** The Laplacian L of a connected graph, kept sparse. */
export class Laplacian {
  readonly size: number;
  /** The entries of node i's row are those from `starts[i]` up to `starts[i + 1]`. */
  private readonly starts: Int32Array;
  private readonly columns: Int32Array;
  private readonly values: Float64Array;
  private readonly ones: Float64Array;

  /** Each row gives its entries by column. */
  constructor(rows: Map<number, number>[]) {
    this.size = rows.length;
    this.ones = new Float64Array(rows.length).fill(1);
    this.starts = new Int32Array(rows.length + 1);
    for (const [node, row] of rows.entries()) this.starts[node + 1] = (this.starts[node] as number) + row.size;
    this.columns = Int32Array.from(rows.flatMap((row) => [...row.keys()]));
    this.values = Float64Array.from(rows.flatMap((row) => [...row.values()]));
  }

  /** (L + shift I) x */
  times(x: Float64Array, shift: number): Float64Array {
    const product = new Float64Array(this.size);
    for (let node = 0; node < this.size; node++) product[node] = shift * (x[node] as number);
    this.addProduct(product, x);
    return product;
  }

  /**
   * Gives the inverse form of `b` less its mean, for any shift from `leastShift` up. It is a Gauss quadrature (Golub and
   * Meurant, 2010): ten or twenty products with L, which then serve every shift.
   */
  inverseForm(b: Float64Array, leastShift: number): (shift: number) => InverseForm {
    const steps = this.lanczos(b, leastShift, FORM_TOLERANCE);
    return (shift) => quadrature(steps, shift);
  }

  /** A node's entry on the diagonal of (L + shift I)⁻¹, without its part along the constant vector. */
  inverseEntry(node: number, shift: number): number {
    return quadrature(this.probe([[node, 1]], shift, ENTRY_TOLERANCE), shift).value;
  }

  /**
   * Gives the sum of those entries, for any shift from `leastShift` up. Where nodes share a probe, their seeded signs make
   * the entries between them cancel on average (Hutchinson, 1989).
   */
  inverseTrace(leastShift: number): (shift: number) => number {
    const random = seededRandom(1);
    const probes = Array.from({ length: Math.min(this.size, MAX_PROBES) }, (_, first) => {
      const signs: [number, number][] = [];
      for (let node = first; node < this.size; node += MAX_PROBES) signs.push([node, random.pick([-1, 1])]);
      return this.probe(signs, leastShift, TRACE_TOLERANCE);
    });
    return (shift) => probes.reduce((sum, steps) => sum + quadrature(steps, shift).value, 0);
  }

  private probe(signs: [node: number, sign: number][], shift: number, tolerance: number): Tridiagonal {
    const start = new Float64Array(this.size);
    for (const [node, sign] of signs) start[node] = sign;
    return this.lanczos(start, shift, (signs.length * tolerance) / Math.min(1, shift));
  }

  private addProduct(sum: Float64Array, x: Float64Array): void {
    const { starts, columns, values } = this;
    for (let node = 0; node < x.length; node++) {
      const factor = x[node] as number;
      if (factor === 0) continue;
      for (let entry = starts[node] as number, end = starts[node + 1] as number; entry < end; entry++) {
        (sum[columns[entry] as number] as number) += factor * (values[entry] as number);
      }
    }
  }

  /** A vector stands for itself less its mean, which L ignores. So it stays zero far from its start, which spares products. */
  private lanczos(start: Float64Array, shift: number, tolerance: number): Tridiagonal {
    const { size } = this;
    const weight = dot(start, start) - dot(start, this.ones) ** 2 / size;
    const steps: Tridiagonal = { weight, diagonal: [], squaresBeside: [] };
    if (!(weight > 0)) return steps;
    let [current, next] = [new Float64Array(size), new Float64Array(size)];
    addTo(current, 1 / Math.sqrt(weight), start);
    for (;;) {
      // `next` holds the previous vector times −β.
      this.addProduct(next, current);
      let [product, currentSum, sum] = [0, 0, 0];
      for (let at = 0; at < size; at++) {
        product += (current[at] as number) * (next[at] as number);
        currentSum += current[at] as number;
        sum += next[at] as number;
      }
      const alpha = product - (currentSum * sum) / size;
      const mean = (sum - alpha * currentSum) / size;
      let squares = 0;
      for (let at = 0; at < size; at++) {
        (next[at] as number) -= alpha * (current[at] as number);
        squares += ((next[at] as number) - mean) ** 2;
      }
      steps.diagonal.push(alpha);
      steps.squaresBeside.push(squares);
      if (!(quadrature(steps, shift).maxError > tolerance)) return steps;
      const beta = Math.sqrt(squares);
      const scale = 1 / beta;
      for (let at = 0; at < size; at++) {
        (next[at] as number) *= scale;
        (current[at] as number) *= -beta;
      }
      [current, next] = [next, current];
    }
  }
}

/**
 * The first entry of (T + shift I)⁻¹, by elimination; `squaredLength` is minus its derivative in the shift. What the value
 * lacks is rᵀ(L + shift I)⁻¹r for the residual r, and so at most |r|² / shift.
 */
function quadrature(
  { weight, diagonal, squaresBeside }: Tridiagonal,
  shift: number,
): InverseForm & { maxError: number } {
  let value = 0;
  let squaredLength = 0;
  let residual = weight;
  let eliminated = 0;
  // The derivatives of the pivot, and of minus the residual's logarithm.
  let pivotSlope = 1;
  let decay = 0;
  for (let step = 0; step < diagonal.length; step++) {
    const inverse = 1 / ((diagonal[step] as number) + shift - eliminated);
    value += residual * inverse;
    squaredLength += residual * inverse * (decay + pivotSlope * inverse);
    eliminated = (squaresBeside[step] as number) * inverse;
    residual *= eliminated * inverse;
    decay += 2 * pivotSlope * inverse;
    pivotSlope = 1 + eliminated * inverse * pivotSlope;
  }
  return { value, squaredLength, maxError: residual / shift };
}
