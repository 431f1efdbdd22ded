const PAUSE_MS = 700;
const RETRY_MS = 5000;

export type SaveState<Value> = {
  /** Of the last content that the server is known to hold. */
  stamp: string;
  /** Null once the server has it. */
  unsaved: Value | null;
  error: unknown;
};

type Link<Value> = {
  /** Returns the new stamp. */
  send: (value: Value, stamp: string) => Promise<string>;
  /** Whether the server said no, as opposed to not answering. */
  isRefused: (error: unknown) => boolean;
  onState: (state: SaveState<Value>) => void;
};

export type Autosave<Value> = {
  state: () => SaveState<Value>;
  change: (value: Value) => void;
  /** Saves at once, and returns the stamp of the latest change. */
  flush: () => Promise<string>;
  /** Gives up whatever is unsaved. */
  abandon: () => void;
};

/** Saves after a pause in typing, one request at a time, each on top of the one before. */
export function createAutosave<Value>(stamp: string, link: Link<Value>): Autosave<Value> {
  let state: SaveState<Value> = { stamp, unsaved: null, error: null };
  let unanswered: Value | null = null;
  let running: Promise<string> | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function set(changes: Partial<SaveState<Value>>): void {
    state = { ...state, ...changes };
    link.onState(state);
  }

  function flushIn(delayMs: number): void {
    clearTimeout(timer);
    // The error is in the state.
    timer = setTimeout(() => flush().catch(() => {}), delayMs);
  }

  async function sendAll(): Promise<string> {
    try {
      while (state.unsaved !== null) {
        // A save that got no answer may have been stored. Only its repeat tells us the stamp to go on from.
        const value: Value = unanswered ?? state.unsaved;
        unanswered = value;
        const next = await link.send(value, state.stamp);
        unanswered = null;
        set({ stamp: next, error: null, unsaved: state.unsaved === value ? null : state.unsaved });
      }
      return state.stamp;
    } catch (error) {
      if (link.isRefused(error)) unanswered = null;
      else flushIn(RETRY_MS);
      set({ error });
      throw error;
    }
  }

  function flush(): Promise<string> {
    running ??= sendAll().finally(() => {
      running = null;
    });
    return running;
  }

  return {
    state: () => state,
    change(value) {
      set({ unsaved: value });
      flushIn(PAUSE_MS);
    },
    flush,
    abandon: () => set({ unsaved: null, error: null }),
  };
}
