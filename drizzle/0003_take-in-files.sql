CREATE TYPE "public"."submission_kind" AS ENUM('courseware', 'link', 'certificate');--> statement-breakpoint
CREATE TYPE "public"."submission_status" AS ENUM('waiting', 'reviewed', 'returned', 'withdrawn');--> statement-breakpoint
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
ALTER TABLE "log_actions" DROP CONSTRAINT "log_actions_import_id_imports_id_fk";
--> statement-breakpoint
ALTER TABLE "log_actions" ADD COLUMN "key_id" integer;--> statement-breakpoint
ALTER TABLE "log_actions" ADD COLUMN "event_id" uuid;--> statement-breakpoint
ALTER TABLE "quiz_attempts" ADD CONSTRAINT "quiz_attempts_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "submission_files" ADD CONSTRAINT "submission_files_submission_id_submissions_id_fk" FOREIGN KEY ("submission_id") REFERENCES "public"."submissions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "submissions" ADD CONSTRAINT "submissions_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "submissions" ADD CONSTRAINT "submissions_observer_id_people_id_fk" FOREIGN KEY ("observer_id") REFERENCES "public"."people"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "submissions" ADD CONSTRAINT "submissions_reviewer_id_people_id_fk" FOREIGN KEY ("reviewer_id") REFERENCES "public"."people"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "submissions" ADD CONSTRAINT "submissions_record_id_records_id_fk" FOREIGN KEY ("record_id") REFERENCES "public"."records"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "course_exports" ADD CONSTRAINT "course_exports_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "quiz_attempts_teacher" ON "quiz_attempts" USING btree ("teacher_id","started_at");--> statement-breakpoint
CREATE INDEX "submissions_teacher" ON "submissions" USING btree ("teacher_id","created_at");--> statement-breakpoint
CREATE INDEX "submissions_observer" ON "submissions" USING btree ("observer_id");--> statement-breakpoint
CREATE INDEX "course_exports_series" ON "course_exports" USING btree ("series");--> statement-breakpoint
CREATE INDEX "log_actions_event" ON "log_actions" USING btree ("event_id") WHERE "log_actions"."event_id" is not null;--> statement-breakpoint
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
