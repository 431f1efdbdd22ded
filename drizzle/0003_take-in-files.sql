CREATE TYPE "public"."submission_kind" AS ENUM('courseware', 'link', 'certificate');--> statement-breakpoint
CREATE TYPE "public"."submission_status" AS ENUM('waiting', 'reviewed', 'returned', 'withdrawn');--> statement-breakpoint
CREATE TYPE "public"."held_kind" AS ENUM('action', 'rating', 'form');--> statement-breakpoint
CREATE TYPE "public"."identity_kind" AS ENUM('staff-id', 'platform-id', 'email', 'name');--> statement-breakpoint
CREATE TYPE "public"."identity_state" AS ENUM('waiting', 'matched', 'dismissed', 'merged');--> statement-breakpoint
CREATE TYPE "public"."enrolment_status" AS ENUM('invited', 'enrolled', 'completed', 'absent');--> statement-breakpoint
CREATE TYPE "public"."training_kind" AS ENUM('course', 'resource');--> statement-breakpoint
CREATE TYPE "public"."training_level" AS ENUM('basic', 'intermediate', 'advanced');--> statement-breakpoint
ALTER TYPE "public"."import_kind" ADD VALUE 'questionnaire';--> statement-breakpoint
ALTER TYPE "public"."import_kind" ADD VALUE 'interviews';--> statement-breakpoint
ALTER TYPE "public"."import_kind" ADD VALUE 'catalogue';--> statement-breakpoint
ALTER TYPE "public"."import_kind" ADD VALUE 'training';--> statement-breakpoint
CREATE TABLE "quiz_attempts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"teacher_id" integer NOT NULL,
	"instrument_id" text NOT NULL,
	"instrument_version" integer NOT NULL,
	"questions" jsonb NOT NULL,
	"answers" jsonb,
	"started_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "submission_files" (
	"submission_id" uuid PRIMARY KEY NOT NULL,
	"content" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "submissions" (
	"id" uuid PRIMARY KEY NOT NULL,
	"teacher_id" integer NOT NULL,
	"kind" "submission_kind" NOT NULL,
	"title" text NOT NULL,
	"note" text NOT NULL,
	"keywords" text[] NOT NULL,
	"url" text,
	"issuer" text,
	"issued_on" date,
	"file_name" text,
	"file_bytes" integer,
	"content_hash" text NOT NULL,
	"status" "submission_status" DEFAULT 'waiting' NOT NULL,
	"observer_id" integer,
	"reviewer_id" integer,
	"record_id" uuid,
	"return_reason" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"decided_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "undone_results" (
	"teacher_id" integer,
	"first_day" date NOT NULL,
	"last_day" date NOT NULL,
	"marks" text[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "api_keys" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "api_keys_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"key" text NOT NULL,
	"secret_hash" text NOT NULL,
	"scopes" text[] NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"revoked_at" timestamp with time zone,
	CONSTRAINT "api_keys_key_unique" UNIQUE("key"),
	CONSTRAINT "api_keys_secretHash_unique" UNIQUE("secret_hash")
);
--> statement-breakpoint
CREATE TABLE "feed_backlog" (
	"teacher_ids" integer[] NOT NULL,
	"days" date[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "feed_counts" (
	"key_id" integer PRIMARY KEY NOT NULL,
	"heard_at" timestamp with time zone NOT NULL,
	"stored" bigint DEFAULT 0 NOT NULL,
	"repeated" bigint DEFAULT 0 NOT NULL,
	"students" bigint DEFAULT 0 NOT NULL,
	"unused" bigint DEFAULT 0 NOT NULL,
	"waiting" bigint DEFAULT 0 NOT NULL,
	"voided" bigint DEFAULT 0 NOT NULL,
	"refused" bigint DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "feed_receipts" (
	"id_hash" uuid PRIMARY KEY NOT NULL,
	"fingerprint" uuid NOT NULL,
	"expires_on" date
);
--> statement-breakpoint
CREATE TABLE "feed_voids" (
	"event_id" uuid PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "held_rows" (
	"identity_id" integer NOT NULL,
	"fingerprint" uuid NOT NULL,
	"kind" "held_kind" NOT NULL,
	"content" jsonb NOT NULL,
	"import_ids" integer[] NOT NULL,
	"released" boolean DEFAULT false NOT NULL,
	"brought" boolean DEFAULT false NOT NULL,
	CONSTRAINT "held_rows_identity_id_fingerprint_pk" PRIMARY KEY("identity_id","fingerprint")
);
--> statement-breakpoint
CREATE TABLE "identities" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "identities_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"kind" "identity_kind" NOT NULL,
	"key" text NOT NULL,
	"value" text NOT NULL,
	"label" text,
	"state" "identity_state" DEFAULT 'waiting' NOT NULL,
	"person_id" integer,
	"held" integer DEFAULT 0 NOT NULL,
	"decided_at" timestamp with time zone,
	CONSTRAINT "identities_key" UNIQUE("kind","key"),
	CONSTRAINT "identities_person" CHECK (("identities"."person_id" is not null) = ("identities"."state" in ('matched', 'merged')))
);
--> statement-breakpoint
CREATE TABLE "identity_sightings" (
	"identity_id" integer NOT NULL,
	"import_id" integer,
	"rows" integer NOT NULL,
	"seen_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "identity_sightings_source" UNIQUE NULLS NOT DISTINCT("identity_id","import_id")
);
--> statement-breakpoint
CREATE TABLE "import_mappings" (
	"signature" text NOT NULL,
	"kind" "import_kind" NOT NULL,
	"mapping" jsonb NOT NULL,
	"saved_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "import_mappings_signature_kind_pk" PRIMARY KEY("signature","kind")
);
--> statement-breakpoint
CREATE TABLE "import_progress" (
	"id" uuid PRIMARY KEY NOT NULL,
	"progress" jsonb NOT NULL,
	"saved_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "course_exports" (
	"import_id" integer PRIMARY KEY NOT NULL,
	"series" uuid NOT NULL,
	"exported_on" date NOT NULL
);
--> statement-breakpoint
CREATE TABLE "log_tallies" (
	"action" text NOT NULL,
	"writer" integer NOT NULL,
	"count" bigint NOT NULL,
	CONSTRAINT "log_tallies_action_writer_pk" PRIMARY KEY("action","writer")
);
--> statement-breakpoint
CREATE TABLE "model_runs" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "model_runs_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"at" timestamp with time zone NOT NULL,
	"ended_at" timestamp with time zone,
	"trigger" text DEFAULT 'command' NOT NULL,
	"status" text DEFAULT 'finished' NOT NULL,
	"progress" jsonb,
	"outcome" text,
	"preparation" jsonb,
	"report" jsonb,
	"tested_through" date,
	"promoted_model_id" integer
);
--> statement-breakpoint
CREATE TABLE "log_recounts" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "log_recounts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"after_person_id" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "quality_counts" (
	"id" integer PRIMARY KEY DEFAULT 1 NOT NULL,
	"counted_at" timestamp with time zone NOT NULL,
	"took_ms" integer NOT NULL,
	"figures" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "training_claims" (
	"import_id" integer NOT NULL,
	"table_name" text NOT NULL,
	"row_id" integer NOT NULL,
	"before" jsonb,
	"after" jsonb NOT NULL,
	CONSTRAINT "training_claims_table_name_row_id_import_id_pk" PRIMARY KEY("table_name","row_id","import_id")
);
--> statement-breakpoint
CREATE TABLE "training_enrolments" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "training_enrolments_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"teacher_id" integer NOT NULL,
	"subject" text NOT NULL,
	"entry_id" integer,
	"run_id" integer,
	"outside_title" text,
	"outside_keywords" text[] DEFAULT '{}' NOT NULL,
	"status" "enrolment_status" NOT NULL,
	"enrolled_on" date NOT NULL,
	"levels" jsonb,
	"model_id" integer,
	"completed_on" date,
	"hours" double precision
);
--> statement-breakpoint
CREATE TABLE "training_entries" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "training_entries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"code" text NOT NULL,
	"kind" "training_kind" NOT NULL,
	"level" "training_level" NOT NULL,
	"title" jsonb NOT NULL,
	"outline" jsonb NOT NULL,
	"keywords" text[] NOT NULL,
	"hours" double precision NOT NULL,
	"link" text,
	"programme" text,
	"archived" boolean DEFAULT false NOT NULL,
	CONSTRAINT "training_entries_code_unique" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "training_goals" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "training_goals_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"teacher_id" integer NOT NULL,
	"target" text NOT NULL,
	"level" integer NOT NULL,
	"due_on" date NOT NULL,
	"shared" boolean DEFAULT false NOT NULL,
	"set_on" date NOT NULL,
	"start_level" double precision
);
--> statement-breakpoint
CREATE TABLE "training_mentors" (
	"teacher_id" integer NOT NULL,
	"keyword" text NOT NULL,
	CONSTRAINT "training_mentors_teacher_id_keyword_pk" PRIMARY KEY("teacher_id","keyword")
);
--> statement-breakpoint
CREATE TABLE "training_runs" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "training_runs_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"entry_id" integer NOT NULL,
	"starts_on" date NOT NULL,
	"ends_on" date NOT NULL,
	"seats" integer,
	"hours" double precision NOT NULL,
	"place" text DEFAULT '' NOT NULL,
	CONSTRAINT "training_runs_order" CHECK ("training_runs"."starts_on" <= "training_runs"."ends_on")
);
--> statement-breakpoint
CREATE TABLE "import_repeats" (
	"import_id" integer,
	"teacher_id" integer NOT NULL,
	"fingerprints" uuid[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "oneroster_states" (
	"import_id" integer PRIMARY KEY NOT NULL,
	"state" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "removed_teaching" (
	"import_id" integer NOT NULL,
	"term" date NOT NULL,
	"course" text NOT NULL,
	"class" text NOT NULL,
	"teacher_id" integer NOT NULL,
	"class_size" integer NOT NULL,
	"added_by" integer
);
--> statement-breakpoint
CREATE TABLE "roster_entries" (
	"import_id" integer NOT NULL,
	"person_id" integer NOT NULL,
	"before" jsonb,
	"after" jsonb,
	CONSTRAINT "roster_entries_import_id_person_id_pk" PRIMARY KEY("import_id","person_id")
);
--> statement-breakpoint
CREATE TABLE "teaching_claims" (
	"teaching_id" integer NOT NULL,
	"import_id" integer NOT NULL,
	"class_size" integer NOT NULL,
	"size_before" integer,
	CONSTRAINT "teaching_claims_teaching_id_import_id_pk" PRIMARY KEY("teaching_id","import_id")
);
--> statement-breakpoint
ALTER TABLE "log_actions" DROP CONSTRAINT "log_actions_import_id_imports_id_fk";
--> statement-breakpoint
ALTER TABLE "imported_forms" ALTER COLUMN "teacher_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "imports" ADD COLUMN "format" text;--> statement-breakpoint
ALTER TABLE "imports" ADD COLUMN "ignored" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "imports" ADD COLUMN "waiting" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "imports" ADD COLUMN "added_units" integer[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "imports" ADD COLUMN "undone_at" timestamp with time zone;--> statement-breakpoint
ALTER TABLE "log_actions" ADD COLUMN "key_id" integer;--> statement-breakpoint
ALTER TABLE "log_actions" ADD COLUMN "event_id" uuid;--> statement-breakpoint
ALTER TABLE "records" ADD COLUMN "import_id" integer;--> statement-breakpoint
ALTER TABLE "records" ADD COLUMN "fingerprint" uuid;--> statement-breakpoint
ALTER TABLE "settings" ADD COLUMN "train_each_term" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "interviews" ADD COLUMN "import_id" integer;--> statement-breakpoint
ALTER TABLE "quiz_attempts" ADD CONSTRAINT "quiz_attempts_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "submission_files" ADD CONSTRAINT "submission_files_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "submissions" ADD CONSTRAINT "submissions_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "submissions" ADD CONSTRAINT "submissions_observer_id_people_id_fk" FOREIGN KEY ("observer_id") REFERENCES "public"."people"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "submissions" ADD CONSTRAINT "submissions_reviewer_id_people_id_fk" FOREIGN KEY ("reviewer_id") REFERENCES "public"."people"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "submissions" ADD CONSTRAINT "submissions_record_id_records_id_fk" FOREIGN KEY ("record_id") REFERENCES "public"."records"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "undone_results" ADD CONSTRAINT "undone_results_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "feed_counts" ADD CONSTRAINT "feed_counts_key_id_api_keys_id_fk" FOREIGN KEY ("key_id") REFERENCES "public"."api_keys"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "held_rows" ADD CONSTRAINT "held_rows_identity_id_identities_id_fk" FOREIGN KEY ("identity_id") REFERENCES "public"."identities"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "identities" ADD CONSTRAINT "identities_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "identity_sightings" ADD CONSTRAINT "identity_sightings_identity_id_identities_id_fk" FOREIGN KEY ("identity_id") REFERENCES "public"."identities"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "identity_sightings" ADD CONSTRAINT "identity_sightings_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "course_exports" ADD CONSTRAINT "course_exports_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "model_runs" ADD CONSTRAINT "model_runs_promoted_model_id_models_id_fk" FOREIGN KEY ("promoted_model_id") REFERENCES "public"."models"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "training_claims" ADD CONSTRAINT "training_claims_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "training_enrolments" ADD CONSTRAINT "training_enrolments_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "training_enrolments" ADD CONSTRAINT "training_enrolments_entry_id_training_entries_id_fk" FOREIGN KEY ("entry_id") REFERENCES "public"."training_entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "training_enrolments" ADD CONSTRAINT "training_enrolments_run_id_training_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."training_runs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "training_goals" ADD CONSTRAINT "training_goals_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "training_mentors" ADD CONSTRAINT "training_mentors_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "training_runs" ADD CONSTRAINT "training_runs_entry_id_training_entries_id_fk" FOREIGN KEY ("entry_id") REFERENCES "public"."training_entries"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_repeats" ADD CONSTRAINT "import_repeats_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "import_repeats" ADD CONSTRAINT "import_repeats_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "oneroster_states" ADD CONSTRAINT "oneroster_states_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "removed_teaching" ADD CONSTRAINT "removed_teaching_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "removed_teaching" ADD CONSTRAINT "removed_teaching_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "removed_teaching" ADD CONSTRAINT "removed_teaching_added_by_imports_id_fk" FOREIGN KEY ("added_by") REFERENCES "public"."imports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "roster_entries" ADD CONSTRAINT "roster_entries_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "roster_entries" ADD CONSTRAINT "roster_entries_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "teaching_claims" ADD CONSTRAINT "teaching_claims_teaching_id_teaching_id_fk" FOREIGN KEY ("teaching_id") REFERENCES "public"."teaching"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "teaching_claims" ADD CONSTRAINT "teaching_claims_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "quiz_attempts_teacher" ON "quiz_attempts" USING btree ("teacher_id","started_at");--> statement-breakpoint
CREATE INDEX "submissions_teacher" ON "submissions" USING btree ("teacher_id","created_at");--> statement-breakpoint
CREATE INDEX "submissions_observer" ON "submissions" USING btree ("observer_id");--> statement-breakpoint
CREATE INDEX "feed_receipts_expiry" ON "feed_receipts" USING btree ("expires_on") WHERE "feed_receipts"."expires_on" is not null;--> statement-breakpoint
CREATE INDEX "held_rows_unreleased" ON "held_rows" USING btree ("identity_id") WHERE not "held_rows"."released";--> statement-breakpoint
CREATE INDEX "course_exports_series" ON "course_exports" USING btree ("series");--> statement-breakpoint
CREATE INDEX "training_claims_import" ON "training_claims" USING btree ("import_id");--> statement-breakpoint
CREATE UNIQUE INDEX "training_enrolments_subject" ON "training_enrolments" USING btree ("teacher_id","subject");--> statement-breakpoint
CREATE INDEX "training_enrolments_run" ON "training_enrolments" USING btree ("run_id");--> statement-breakpoint
CREATE INDEX "training_enrolments_entry" ON "training_enrolments" USING btree ("entry_id");--> statement-breakpoint
CREATE UNIQUE INDEX "training_goals_target" ON "training_goals" USING btree ("teacher_id","target");--> statement-breakpoint
CREATE INDEX "training_runs_entry" ON "training_runs" USING btree ("entry_id");--> statement-breakpoint
CREATE INDEX "import_repeats_teacher" ON "import_repeats" USING btree ("teacher_id");--> statement-breakpoint
CREATE INDEX "roster_entries_person" ON "roster_entries" USING btree ("person_id");--> statement-breakpoint
CREATE INDEX "teaching_claims_import" ON "teaching_claims" USING btree ("import_id");--> statement-breakpoint
ALTER TABLE "records" ADD CONSTRAINT "records_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "interviews" ADD CONSTRAINT "interviews_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "log_actions_event" ON "log_actions" USING btree ("event_id") WHERE "log_actions"."event_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "records_fingerprint" ON "records" USING btree ("teacher_id","fingerprint") WHERE "records"."fingerprint" is not null;--> statement-breakpoint
INSERT INTO "log_tallies" ("action", "writer", "count") SELECT "action", 0, count(*) FROM "log_actions" GROUP BY 1;--> statement-breakpoint
CREATE FUNCTION "tally_log_actions"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	INSERT INTO "log_tallies" ("action", "writer", "count")
	SELECT "action", pg_backend_pid(), count(*) * TG_ARGV[0]::int FROM "changed" GROUP BY 1
	ON CONFLICT ("action", "writer") DO UPDATE SET "count" = "log_tallies"."count" + excluded."count";
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER "log_actions_added" AFTER INSERT ON "log_actions" REFERENCING NEW TABLE AS "changed" FOR EACH STATEMENT EXECUTE FUNCTION "tally_log_actions"('1');--> statement-breakpoint
CREATE TRIGGER "log_actions_removed" AFTER DELETE ON "log_actions" REFERENCING OLD TABLE AS "changed" FOR EACH STATEMENT EXECUTE FUNCTION "tally_log_actions"('-1');
--> statement-breakpoint
-- Takes the feeds' lock and then looks afresh, which a lone statement cannot: it sees only what was there as it began.
CREATE FUNCTION voided_under_lock(lock_key integer, ids uuid[]) RETURNS SETOF uuid LANGUAGE plpgsql VOLATILE AS $$
BEGIN
  PERFORM pg_advisory_xact_lock(lock_key, 0);
  RETURN QUERY SELECT event_id FROM feed_voids WHERE event_id = ANY (ids);
END $$;
