import { STUDENT_PATH } from "@teachline/domain/student-protocol";

/** What a student types who cannot scan. */
export function shortAddress(origin: string): string {
  return `${new URL(origin).host}${STUDENT_PATH}`;
}
