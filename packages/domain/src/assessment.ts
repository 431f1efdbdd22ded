export const SUBMISSION_KINDS = ["courseware", "link", "certificate"] as const;
export type SubmissionKind = (typeof SUBMISSION_KINDS)[number];

export const SUBMISSION_STATUSES = ["waiting", "reviewed", "returned", "withdrawn"] as const;
export type SubmissionStatus = (typeof SUBMISSION_STATUSES)[number];

export const SUBMISSION_LIMITS = { fileBytes: 25 * 2 ** 20, keywords: 5, waiting: 5, textChars: 2000 } as const;

/** A submission's file is served at this path followed by its id. */
export const SUBMISSION_FILE_PREFIX = "/submission-files/";

export const QUIZ_RULES = {
  /** Drawn for each keyword, if the pool has as many. */
  questionsPerKeyword: 6,
  /** With fewer than this, a keyword gets no rating. */
  fewestQuestions: 4,
  minutes: 60,
  /** From the start of one attempt to the start of the next. */
  waitDays: 30,
  /** The rating for all right: 4 on a scale of 1 to 5. The top of the scale is for skill shown in practice. */
  topRating: 75,
} as const;

/** Every quiz has this one rater, so that the tracer takes them for one witness whose errors repeat. */
export const QUIZ_RATER = "(quiz)";

/** A question of an attempt: the id of its item, and those of its options in the order shown. */
export type DrawnQuestion = { item: string; options: string[] };
