import type { Day } from "@teachline/domain/calendar";
import { LESSON_OBSERVATION } from "@teachline/domain/instruments";
import type { Outputs } from "@/api/trpc";
import { useSession } from "@/session/use-session";
import { type DraftControl, useDraft } from "../draft/use-draft";
import type { Answers } from "../instrument/answers";

export type Teacher = Outputs["observation"]["teachers"]["rows"][number];
export type Sheet = { teacher: Teacher | null; day: Day; answers: Answers; note: string };

/** The observation sheet in progress. */
export function useSheet(): DraftControl<Sheet> {
  return useDraft<Sheet>(LESSON_OBSERVATION, { teacher: null, day: useSession().today, answers: {}, note: "" });
}
