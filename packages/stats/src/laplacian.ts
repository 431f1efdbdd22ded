/** The most by which an entry of `inverseDiagonal` may be out. */
const TOLERANCE = 1e-8;

/** The tridiagonal matrix that Lanczos's method builds from one start, and the squared length of that start. */
type Tridiagonal = { weight: number; diagonal: number[]; squaresBeside: number[] };

/** The Laplacian L of a connected graph, kept sparse. */
export class Laplacian {
  readonly size: number;
  /** The entries of node i's row are those from `starts[i]` up to `starts[i + 1]`. */
  private readonly starts: Int32Array;
  private readonly columns: Int32Array;
  private readonly values: Float64Array;

  /** Each row gives its entries by column. */
  constructor(rows: Map<number, number>[]) {
    this.size = rows.length;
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
   * Gives the diagonal of (L + shift I)⁻¹, without its part along the constant vector, for any shift from `leastShift` up.
   * Each entry is a Gauss quadrature (Golub and Meurant, 2010): about ten products with L, which serve every shift.
   */
  inverseDiagonal(leastShift: number): (shift: number) => number[] {
    const buffers = [new Float64Array(this.size), new Float64Array(this.size)] as const;
    const nodes = Array.from({ length: this.size }, (_, node) => this.lanczos(node, leastShift, ...buffers));
    return (shift) => nodes.map((steps) => quadrature(steps, shift).value);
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

  /** A vector stands for itself less its mean, which L ignores. So it stays zero far from the node, and costs nothing there. */
  private lanczos(node: number, shift: number, first: Float64Array, second: Float64Array): Tridiagonal {
    const { size } = this;
    const steps: Tridiagonal = { weight: 1 - 1 / size, diagonal: [], squaresBeside: [] };
    let [current, next] = [first.fill(0), second.fill(0)];
    current[node] = 1 / Math.sqrt(steps.weight);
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
      if (!(quadrature(steps, shift).maxError > TOLERANCE)) return steps;
      const beta = Math.sqrt(squares);
      for (let at = 0; at < size; at++) {
        (next[at] as number) /= beta;
        (current[at] as number) *= -beta;
      }
      [current, next] = [next, current];
    }
  }
}

/** The first entry of (T + shift I)⁻¹, by elimination. What it lacks is rᵀ(L + shift I)⁻¹r for the residual r, and so at most |r|² / shift. */
function quadrature(
  { weight, diagonal, squaresBeside }: Tridiagonal,
  shift: number,
): { value: number; maxError: number } {
  let value = 0;
  let residual = weight;
  let eliminated = 0;
  for (let step = 0; step < diagonal.length; step++) {
    const pivot = (diagonal[step] as number) + shift - eliminated;
    value += residual / pivot;
    eliminated = (squaresBeside[step] as number) / pivot;
    residual *= eliminated / pivot;
  }
  return { value, maxError: residual / shift };
}
