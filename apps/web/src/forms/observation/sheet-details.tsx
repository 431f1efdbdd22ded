import { LESSON_OBSERVATION } from "@teachline/domain/instruments";
import type { ReactNode } from "react";
import { AnswerList } from "../instrument/answer-list";
import type { Sheet } from "./use-sheet";

export function SheetDetails({ answers, note }: Pick<Sheet, "answers" | "note">): ReactNode {
  return (
    <>
      <AnswerList instrument={LESSON_OBSERVATION} answers={answers} />
      {note.trim() && <p className="wrap-break-word mt-4 whitespace-pre-wrap rounded-lg bg-sunken p-3">{note}</p>}
    </>
  );
}
