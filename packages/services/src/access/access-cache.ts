import { type Context, oncePerDatabase } from "../context";

/** A server forgets sooner, on the notice of a change. This is for a notice that is lost or never sent. */
export const ACCESS_CACHE_MS = 2000;

const caches = oncePerDatabase(() => new Map<unknown, { value: Promise<unknown>; loadedAtMs: number }>());

/** Remembers for a moment something that depends on people or keys, and that a hot path asks for at each request. */
export function cachedForAccess<Value>(
  load: (context: Context) => Promise<Value>,
): (context: Context) => Promise<Value> {
  return (context) => {
    const cache = caches(context);
    const known = cache.get(load);
    if (known && performance.now() - known.loadedAtMs < ACCESS_CACHE_MS) return known.value as Promise<Value>;
    const value = load(context);
    cache.set(load, { value, loadedAtMs: performance.now() });
    value.catch(() => cache.delete(load));
    return value;
  };
}

export function forgetAccess(context: Context): void {
  caches(context).clear();
}
