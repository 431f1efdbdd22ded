import type { Day } from "../calendar";
import type { ChoiceItem, Item, Stage } from "../form/form";

/** A pre-class task, an in-class poll, an after-class question and a marked quiz. */
export const ACTIVITY_KINDS = ["task", "poll", "question", "quiz"] as const;
export type ActivityKind = (typeof ACTIVITY_KINDS)[number];

export const STAGE_OF: Record<ActivityKind, Stage> = {
  task: "before-class",
  poll: "in-class",
  question: "after-class",
  quiz: "assessment",
};

export const ACTIVITY_STATES = ["draft", "open", "closed"] as const;
export type ActivityState = (typeof ACTIVITY_STATES)[number];

export const MAX_RESPONSES = 5000;
export const MAX_ACTIVITY_QUESTIONS = 100;
export const MAX_PASTED_QUESTIONS = 500;
export const MAX_CLASS_SIZE = MAX_RESPONSES;

/** An open activity closes by itself once its due day is over. */
export function stateOn(activity: { state: ActivityState; dueOn: Day | null }, today: Day): ActivityState {
  return activity.state === "open" && activity.dueOn !== null && activity.dueOn < today ? "closed" : activity.state;
}

export function isChoice(item: Item): item is ChoiceItem {
  return item.type === "single" || item.type === "multiple";
}

/** It has right options, and so can be marked. */
export function isMarked(item: Item): item is ChoiceItem & { correct: string[] } {
  return isChoice(item) && Boolean(item.correct?.length);
}
