import { Lane } from "./lane";

// Two, so that one person's long search does not hold up another's truth table.

export const searches = new Lane({ maxWaiting: 8, maxWaitingEach: 3, stopAfterMs: 45_000, interrupts: true });
export const quickJobs = new Lane({ maxWaiting: 32, maxWaitingEach: 8, stopAfterMs: 45_000, interrupts: false });
