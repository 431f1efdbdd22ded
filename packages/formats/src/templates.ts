import type { LAYOUTS } from "./layouts";
import { writeCsv } from "./write-csv";

/** Examples of the product's own layouts. The others are about the people on the roster. */
export const TEMPLATES: Record<keyof typeof LAYOUTS, string> = {
  roster: writeCsv(
    ["staff_id", "name", "email", "department", "role", "platform_id", "contract"],
    [
      ["T001", "Example Teacher A", "a@example.edu", "Engineering > Mechanics", "teacher", "101", "full-time"],
      ["T002", "Example Teacher B", "b@example.edu", "Business", "teacher", "102", "part-time"],
      ["T003", "Example Head C", "c@example.edu", "Engineering", "teacher, observer, head", "103", "full-time"],
    ],
  ),
  teaching: writeCsv(
    ["term", "course", "class", "staff_id", "class_size"],
    [
      ["2026 spring", "Engine diagnostics", "Mechanics 25-1", "T001", 32],
      ["2026 spring", "Engine diagnostics", "Mechanics 25-1", "T003", 32],
      ["2026 spring", "Bookkeeping", "Business 25-2", "T002", 41],
    ],
  ),
  feedback: writeCsv(
    ["staff_id", "date", "course", "response", "keyword", "score", "min", "max"],
    [3, 4, 2, 4, 3].flatMap((score, index) => [
      ["T001", "2026-06-15", "Engine diagnostics", index + 1, "tool-use", score, 0, 4],
      ["T001", "2026-06-15", "Engine diagnostics", index + 1, "teaching-design", 6 - score, 0, 4],
    ]),
  ),
  scores: writeCsv(
    ["staff_id", "date", "source", "keyword", "score", "min", "max", "rater"],
    [
      ["T001", "2026-03-02", "self", "tool-use", 4, 1, 5, null],
      ["T001", "2026-03-16", "observation", "teaching-design", 3, 1, 5, "T003"],
      ["T002", "2026-03-20", "assessment", "resource-development", 72.5, 0, 100, null],
    ],
  ),
  logs: writeCsv(
    ["staff_id", "time", "action", "id"],
    [
      ["T001", "2026-03-02 09:15:00", "quiz created", "example-1"],
      ["T001", "2026-03-03 14:30:00", "assignment graded", "example-2"],
      ["T002", "2026-03-16T10:05:00+08:00", "video uploaded", "example-3"],
    ],
  ),
};
