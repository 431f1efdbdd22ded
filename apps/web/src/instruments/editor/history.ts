const MAX_STEPS = 200;

/** `field` is what was last typed in. */
export type History<Value> = { past: Value[]; present: Value; future: Value[]; field?: unknown };

/** Typing on in the same field is one step. */
export function record<Value>(history: History<Value>, present: Value, field?: unknown): History<Value> {
  if (present === history.present) return history;
  const typingOn = field !== undefined && field === history.field;
  const past = typingOn ? history.past : [...history.past, history.present].slice(-MAX_STEPS);
  return { past, present, future: [], field };
}

export function undo<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  const previous = past.at(-1);
  return previous === undefined
    ? history
    : { past: past.slice(0, -1), present: previous, future: [present, ...future] };
}

export function redo<Value>(history: History<Value>): History<Value> {
  const [next, ...future] = history.future;
  return next === undefined ? history : { past: [...history.past, history.present], present: next, future };
}
