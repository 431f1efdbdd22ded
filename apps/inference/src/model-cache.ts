type Releasable = { release(): Promise<void> };
type Entry<Model> = { model: Promise<Model>; users: number };

/** The most recently used models, by hash. One that is loading or in use is never released. */
export class ModelCache<Model extends Releasable> {
  /** From the least to the most recently used. */
  readonly #entries = new Map<string, Entry<Model>>();

  constructor(private readonly capacity: number) {}

  has(hash: string): boolean {
    return this.#entries.has(hash);
  }

  /** Creates the model unless it is already here, or on its way. */
  async load(hash: string, create: () => Promise<Model>): Promise<void> {
    if (!this.has(hash)) {
      const model = create().catch((error) => {
        this.#entries.delete(hash);
        throw error;
      });
      this.#entries.set(hash, { model, users: 0 });
    }
    await this.use(hash, async () => {});
  }

  async use<Result>(hash: string, work: (model: Model) => Promise<Result>): Promise<Result> {
    const entry = this.#entries.get(hash);
    if (!entry) throw new Error(`The model ${hash} is not loaded.`);
    this.#entries.delete(hash);
    this.#entries.set(hash, entry);
    entry.users++;
    try {
      return await work(await entry.model);
    } finally {
      entry.users--;
      await this.#trim();
    }
  }

  async #trim(): Promise<void> {
    const idle = [...this.#entries].slice(0, -this.capacity).filter(([, { users }]) => users === 0);
    for (const [hash] of idle) this.#entries.delete(hash);
    await Promise.all(idle.map(async ([, { model }]) => (await model).release()));
  }
}
