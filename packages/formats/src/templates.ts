import { writeCsv } from "./write-csv";

/** Examples of the product's own layouts. The scores and logs are of the people on the roster. */
export const TEMPLATES: Record<"roster" | "scores" | "logs", string> = {
  roster: writeCsv(
    ["staff_id", "name", "email", "department", "role", "platform_id", "contract"],
    [
      ["T001", "Example Teacher A", "a@example.edu", "Engineering > Mechanics", "teacher", "101", "full-time"],
      ["T002", "Example Teacher B", "b@example.edu", "Business", "teacher", "102", "part-time"],
      ["T003", "Example Head C", "c@example.edu", "Engineering", "teacher, observer, head", "103", "full-time"],
    ],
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
