/** `minute` counts whole minutes from the start of the lesson. */
export type TimedNote = { minute: number; text: string };

export const MAX_TIMED_NOTES = 100;
export const MAX_TIMED_NOTE_LENGTH = 1000;
export const MAX_LESSON_MINUTES = 600;
/** Of a sheet's closing note, and of the teacher's reply. */
export const MAX_NOTE_LENGTH = 5000;
export const MAX_VISITS_PER_TERM = 10;
export const MAX_OBSERVER_CAP = 1000;

/** `stranded` is open, but its observer has left or no longer has the role. */
export const ASSIGNMENT_STATES = ["overdue", "stranded", "open", "done"] as const;
export type AssignmentState = (typeof ASSIGNMENT_STATES)[number];
