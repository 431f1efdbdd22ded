import { type ActivityKind, type ActivityState, stateOn } from "@teachline/domain/activity/activity";
import { wording } from "@teachline/domain/activity/question";
import { shareRight } from "@teachline/domain/activity/tally";
import type { Day } from "@teachline/domain/calendar";
import type { Text } from "@teachline/domain/form/form";
import type { Activity } from "../access/own-courses";

export type ActivitySummary = {
  id: number;
  kind: ActivityKind;
  title: string;
  state: ActivityState;
  dueOn: Day | null;
  questions: number;
  responses: number;
  shareRight: number | null;
};

type Summarised = Pick<Activity, "id" | "kind" | "state" | "dueOn" | "responses" | "tally">;

export function summariseActivity(activity: Summarised, title: Text, today: Day): ActivitySummary {
  const { id, kind, dueOn, responses, tally } = activity;
  return {
    id,
    kind,
    title: wording(title),
    state: stateOn(activity, today),
    dueOn,
    questions: tally.items.length,
    responses,
    shareRight: shareRight(tally),
  };
}
