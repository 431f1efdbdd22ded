/** What erasing a person does to one table. Each entry names columns. */
export type Policy = {
  /** Refers to people: the person's rows are deleted. */
  delete?: string[];
  /** Refers to people: the row belongs to someone else, and stays without the reference. */
  unlink?: string[];
  /** Other people's text, in which the person's name, address and ids are blanked. */
  mask?: string[];
  /** As `mask`, for text that holds a sorted list of JSON values, one a line. */
  maskLines?: string[];
  /** The words of the row's text. Where that is masked, it loses those of the person's name. */
  words?: string[];
  /** A number that rises when the row is masked, so that what was worked out from the old text is not kept. */
  revision?: string;
  /** A row that names the person here is deleted. */
  drop?: string[];
  /** It cannot be changed safely, so the administrator is told if it names the person. */
  report?: string[];
};

const TEACHERS: Policy = { delete: ["teacher_id"] };
const PERSONS: Policy = { delete: ["person_id"] };

/** They hold no text that people write, or their rows go with a parent's. */
const IMPERSONAL = `auth_accounts auth_sessions backup_schedule backups course_exports document_analyses
  document_indicators erased_results feed_counts feed_receipts feed_voids feedback_changes identity_sightings import_progress
  log_recounts quality_counts retention_periods secret_fingerprint student_codes teaching_claims text_runs`;

/** `erase-traces.ts`, `replace-rater.ts` and `forget-words.ts` each have a rule for some of these. */
const BY_OWN_RULE = "document_entities feed_backlog submission_files text_models throttles";

/** A test fails for any table, and any foreign key to people, that is missing here. */
export const POLICIES: Record<string, Policy> = {
  ...Object.fromEntries(`${IMPERSONAL} ${BY_OWN_RULE}`.split(/\s+/).map((table) => [table, {}])),
  activities: { mask: ["form", "link", "tally"] },
  activity_responses: { mask: ["answers"] },
  api_keys: { mask: ["name"] },
  audit_groups: PERSONS,
  audit_log: { unlink: ["actor_id", "subject_id"], mask: ["detail"] },
  auth_users: PERSONS,
  auth_verifications: { drop: ["identifier", "value"] },
  ballot_boxes: { maskLines: ["answers"] },
  bank_questions: { ...TEACHERS, mask: ["topic", "item"] },
  campaign_classes: { mask: ["name"] },
  campaign_teachers: TEACHERS,
  campaigns: { unlink: ["author_id"], mask: ["title", "repeat_problem"] },
  checkpoints: TEACHERS,
  closed_terms: { unlink: ["closed_by"] },
  courses: { ...TEACHERS, mask: ["name", "class_name"] },
  disabled_people: PERSONS,
  disputes: { ...TEACHERS, unlink: ["settled_by"], mask: ["reason", "decision"] },
  document_passages: { mask: ["text"] },
  document_terms: { report: ["term"] },
  documents: { delete: ["owner_id"], mask: ["title", "sections"] },
  evidence: TEACHERS,
  feedback_answers: { mask: ["answers"] },
  feedback_comments: { mask: ["text", "masked", "mentions"], words: ["words"] },
  feedback_results: { ...TEACHERS, mask: ["course", "classes", "tally"] },
  grants: PERSONS,
  held_rows: { mask: ["content"] },
  histories: TEACHERS,
  identities: { ...PERSONS, mask: ["label"], report: ["value"] },
  import_mappings: { drop: ["mapping"] },
  import_repeats: TEACHERS,
  imported_forms: { ...TEACHERS, mask: ["course"] },
  imports: { unlink: ["author_id"], mask: ["file_name"] },
  instruments: { maskLines: ["form"] },
  interviews: {
    ...TEACHERS,
    unlink: ["interviewer_id"],
    mask: ["answers", "notes", "suggestions", "mentions"],
    words: ["terms"],
  },
  invitations: PERSONS,
  latest_evidence: TEACHERS,
  log_actions: TEACHERS,
  log_tallies: { report: ["action"] },
  memberships: PERSONS,
  model_runs: { mask: ["report"] },
  models: { report: ["json"] },
  moderators: PERSONS,
  monthly_levels: TEACHERS,
  notice_readings: PERSONS,
  notices: { mask: ["text"] },
  observation_assignments: { delete: ["teacher_id", "observer_id"], mask: ["course", "class"] },
  observation_notes: { mask: ["notes"] },
  observation_quotas: TEACHERS,
  observation_replies: { mask: ["text"] },
  oneroster_states: { mask: ["state"] },
  pathway_analyses: { delete: ["owner_id"], mask: ["title", "snapshot", "settings", "result"], revision: "revision" },
  people: { mask: ["attributes"] },
  points: TEACHERS,
  quiz_attempts: { ...TEACHERS, mask: ["answers"] },
  records: { ...TEACHERS, unlink: ["author_id"], mask: ["answers", "note"] },
  reminders: { ...PERSONS, drop: ["text"] },
  removed_teaching: { ...TEACHERS, mask: ["course", "class"] },
  reset_links: PERSONS,
  reset_requests: PERSONS,
  roster_entries: { ...PERSONS, mask: ["before", "after"] },
  scoring_queue: TEACHERS,
  sealed_ballots: { maskLines: ["answers"] },
  second_factors: PERSONS,
  settings: { mask: ["sign_in_contact"] },
  sso_links: PERSONS,
  student_forms: { ...TEACHERS, mask: ["course"] },
  submissions: {
    ...TEACHERS,
    unlink: ["observer_id", "reviewer_id"],
    mask: ["title", "note", "url", "issuer", "file_name", "return_reason"],
  },
  teacher_reports: { ...TEACHERS, mask: ["figures"] },
  teaching: { ...TEACHERS, mask: ["course", "class"] },
  text_labels: { unlink: ["labelled_by"], mask: ["text", "set_name"] },
  training_claims: { mask: ["before", "after"] },
  training_enrolments: { ...TEACHERS, mask: ["subject", "outside_title"] },
  training_entries: { mask: ["title", "outline", "link", "programme"], report: ["code"] },
  training_goals: TEACHERS,
  training_mentors: TEACHERS,
  training_runs: { mask: ["place"] },
  undone_results: TEACHERS,
  unit_reports: { mask: ["figures"] },
  unit_reviews: { unlink: ["author_id"], mask: ["answers"] },
  units: { mask: ["name", "former_names"] },
};
