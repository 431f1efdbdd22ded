export const SEED = 1;

/** Keeps a peer to one thread, as ours is. */
export const ONE_THREAD = { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };
