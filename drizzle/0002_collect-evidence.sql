CREATE TYPE "public"."activity_kind" AS ENUM('task', 'poll', 'question', 'quiz');--> statement-breakpoint
CREATE TYPE "public"."activity_state" AS ENUM('draft', 'open', 'closed');--> statement-breakpoint
CREATE TYPE "public"."audience" AS ENUM('classes', 'students', 'teachers');--> statement-breakpoint
CREATE TYPE "public"."comment_status" AS ENUM('waiting', 'released', 'withheld');--> statement-breakpoint
CREATE TYPE "public"."instrument_kind" AS ENUM('self', 'observation', 'review', 'quiz', 'interview', 'feedback');--> statement-breakpoint
CREATE TYPE "public"."mail_failure" AS ENUM('unreachable', 'insecure', 'login', 'sender', 'deferred', 'rejected');--> statement-breakpoint
ALTER TYPE "public"."import_kind" ADD VALUE 'teaching' BEFORE 'scores';--> statement-breakpoint
ALTER TYPE "public"."import_kind" ADD VALUE 'feedback';--> statement-breakpoint
CREATE TABLE "activities" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "activities_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"course_id" integer NOT NULL,
	"kind" "activity_kind" NOT NULL,
	"form" jsonb NOT NULL,
	"link" text,
	"state" "activity_state" NOT NULL,
	"due_on" date,
	"responses" integer DEFAULT 0 NOT NULL,
	"tally" jsonb NOT NULL,
	"counted" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "activity_responses" (
	"activity_id" integer NOT NULL,
	"fingerprint" uuid NOT NULL,
	"position" integer NOT NULL,
	"answers" jsonb NOT NULL,
	CONSTRAINT "activity_responses_activity_id_fingerprint_pk" PRIMARY KEY("activity_id","fingerprint")
);
--> statement-breakpoint
CREATE TABLE "bank_questions" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "bank_questions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"teacher_id" integer NOT NULL,
	"topic" text NOT NULL,
	"item" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "courses" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "courses_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"teacher_id" integer NOT NULL,
	"term" date NOT NULL,
	"name" text NOT NULL,
	"class_name" text NOT NULL,
	"class_size" integer NOT NULL,
	"own" boolean NOT NULL,
	"join_key" text NOT NULL,
	CONSTRAINT "courses_joinKey_unique" UNIQUE("join_key")
);
--> statement-breakpoint
CREATE TABLE "ballot_boxes" (
	"form_id" integer NOT NULL,
	"verified" boolean NOT NULL,
	"spent" "bytea" NOT NULL,
	"answers" text NOT NULL,
	CONSTRAINT "ballot_boxes_form_id_verified_pk" PRIMARY KEY("form_id","verified")
);
--> statement-breakpoint
CREATE TABLE "sealed_ballots" (
	"form_id" integer NOT NULL,
	"verified" boolean NOT NULL,
	"answers" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "student_codes" (
	"hash" "bytea" PRIMARY KEY NOT NULL,
	"class_id" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "campaign_classes" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "campaign_classes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"campaign_id" integer NOT NULL,
	"name" text NOT NULL,
	"size" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "campaign_teachers" (
	"campaign_id" integer NOT NULL,
	"teacher_id" integer NOT NULL,
	"answered_on" date,
	"reminded_on" date,
	CONSTRAINT "campaign_teachers_campaign_id_teacher_id_pk" PRIMARY KEY("campaign_id","teacher_id")
);
--> statement-breakpoint
CREATE TABLE "campaigns" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "campaigns_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"title" text NOT NULL,
	"instrument_id" text NOT NULL,
	"instrument_version" integer NOT NULL,
	"audience" "audience" NOT NULL,
	"unit_id" integer NOT NULL,
	"term" date NOT NULL,
	"opens_on" date NOT NULL,
	"closes_on" date NOT NULL,
	"closed_at" timestamp with time zone,
	"open_links" boolean DEFAULT false NOT NULL,
	"trusts_unverified" boolean DEFAULT false NOT NULL,
	"code_check" text,
	"repeats" boolean DEFAULT false NOT NULL,
	"repeat_problem" jsonb,
	"auto_reminded_on" date,
	"import_id" integer,
	"author_id" integer,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "campaigns_dates" CHECK ("campaigns"."opens_on" <= "campaigns"."closes_on")
);
--> statement-breakpoint
CREATE TABLE "student_forms" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "student_forms_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"campaign_id" integer NOT NULL,
	"class_id" integer,
	"teacher_id" integer,
	"course" text,
	"unit_id" integer NOT NULL,
	"expected" integer NOT NULL,
	"link_key" text NOT NULL,
	"verified" integer DEFAULT 0 NOT NULL,
	"unverified" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "student_forms_linkKey_unique" UNIQUE("link_key")
);
--> statement-breakpoint
CREATE TABLE "feedback_answers" (
	"campaign_id" integer NOT NULL,
	"result_id" integer,
	"answers" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "feedback_comments" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"result_id" integer NOT NULL,
	"item_id" text NOT NULL,
	"text" text NOT NULL,
	"flags" text[] DEFAULT '{}' NOT NULL,
	"status" "comment_status" DEFAULT 'waiting' NOT NULL,
	"masked" text,
	"words" text[] DEFAULT '{}' NOT NULL
);
--> statement-breakpoint
CREATE TABLE "feedback_results" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "feedback_results_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"campaign_id" integer NOT NULL,
	"teacher_id" integer,
	"unit_id" integer NOT NULL,
	"course" text,
	"classes" text[] NOT NULL,
	"counted" boolean NOT NULL,
	"responses" integer NOT NULL,
	"unverified" integer NOT NULL,
	"expected" integer,
	"day" date NOT NULL,
	"tally" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "imported_forms" (
	"campaign_id" integer NOT NULL,
	"teacher_id" integer NOT NULL,
	"course" text NOT NULL,
	"first_day" date NOT NULL,
	"last_day" date NOT NULL,
	"fingerprint" uuid NOT NULL
);
--> statement-breakpoint
CREATE TABLE "moderators" (
	"person_id" integer NOT NULL,
	"unit_id" integer NOT NULL,
	CONSTRAINT "moderators_person_id_unit_id_pk" PRIMARY KEY("person_id","unit_id")
);
--> statement-breakpoint
CREATE TABLE "instruments" (
	"id" text NOT NULL,
	"version" integer NOT NULL,
	"kind" "instrument_kind" NOT NULL,
	"form" text NOT NULL,
	"built_in" boolean DEFAULT false NOT NULL,
	"published_at" timestamp with time zone,
	"retired" boolean DEFAULT false NOT NULL,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "instruments_id_version_pk" PRIMARY KEY("id","version")
);
--> statement-breakpoint
CREATE TABLE "interviews" (
	"id" uuid PRIMARY KEY NOT NULL,
	"teacher_id" integer NOT NULL,
	"interviewer_id" integer,
	"day" date NOT NULL,
	"guide_id" text,
	"guide_version" integer,
	"answers" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"notes" text DEFAULT '' NOT NULL,
	"terms" text[] NOT NULL,
	"suggestions" jsonb NOT NULL,
	"record_id" uuid,
	"shared" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"withdrawn_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "observation_assignments" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "observation_assignments_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"visit_id" uuid NOT NULL,
	"term" date NOT NULL,
	"teacher_id" integer NOT NULL,
	"course" text NOT NULL,
	"class" text NOT NULL,
	"observer_id" integer NOT NULL,
	"instrument_id" text NOT NULL,
	"instrument_version" integer NOT NULL,
	"due_on" date NOT NULL,
	"record_id" uuid,
	"reminded_on" date,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"cancelled_at" timestamp with time zone,
	CONSTRAINT "observation_assignments_other" CHECK ("observation_assignments"."observer_id" <> "observation_assignments"."teacher_id")
);
--> statement-breakpoint
CREATE TABLE "observation_notes" (
	"record_id" uuid PRIMARY KEY NOT NULL,
	"notes" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "observation_quotas" (
	"teacher_id" integer NOT NULL,
	"term" date NOT NULL,
	"visits" integer NOT NULL,
	CONSTRAINT "observation_quotas_teacher_id_term_pk" PRIMARY KEY("teacher_id","term")
);
--> statement-breakpoint
CREATE TABLE "observation_replies" (
	"record_id" uuid PRIMARY KEY NOT NULL,
	"text" text NOT NULL,
	"written_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reminders" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "reminders_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"person_id" integer NOT NULL,
	"text" jsonb NOT NULL,
	"path" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"read_at" timestamp with time zone,
	"mail_at" timestamp with time zone,
	"mail_tries" integer DEFAULT 0 NOT NULL,
	"mail_tried_at" timestamp with time zone,
	"mail_failure" "mail_failure",
	"mail_reply_code" integer
);
--> statement-breakpoint
CREATE TABLE "closed_terms" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "closed_terms_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"first_day" date NOT NULL,
	"last_day" date NOT NULL,
	"model_id" integer NOT NULL,
	"closed_at" timestamp with time zone NOT NULL,
	"closed_by" integer,
	CONSTRAINT "closed_terms_firstDay_unique" UNIQUE("first_day"),
	CONSTRAINT "closed_terms_dates" CHECK ("closed_terms"."first_day" <= "closed_terms"."last_day")
);
--> statement-breakpoint
CREATE TABLE "teacher_reports" (
	"term_id" integer NOT NULL,
	"teacher_id" integer NOT NULL,
	"unit_id" integer,
	"figures" json NOT NULL,
	CONSTRAINT "teacher_reports_term_id_teacher_id_pk" PRIMARY KEY("term_id","teacher_id")
);
--> statement-breakpoint
CREATE TABLE "unit_reports" (
	"term_id" integer NOT NULL,
	"unit_id" integer NOT NULL,
	"figures" json NOT NULL,
	CONSTRAINT "unit_reports_term_id_unit_id_pk" PRIMARY KEY("term_id","unit_id")
);
--> statement-breakpoint
CREATE TABLE "teaching" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "teaching_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"term" date NOT NULL,
	"course" text NOT NULL,
	"class" text NOT NULL,
	"teacher_id" integer NOT NULL,
	"class_size" integer NOT NULL,
	"import_id" integer
);
--> statement-breakpoint
ALTER TABLE "records" ADD COLUMN "answers" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "records" ADD COLUMN "mentions" jsonb;--> statement-breakpoint
ALTER TABLE "activities" ADD CONSTRAINT "activities_course_id_courses_id_fk" FOREIGN KEY ("course_id") REFERENCES "public"."courses"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "activity_responses" ADD CONSTRAINT "activity_responses_activity_id_activities_id_fk" FOREIGN KEY ("activity_id") REFERENCES "public"."activities"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bank_questions" ADD CONSTRAINT "bank_questions_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "courses" ADD CONSTRAINT "courses_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ballot_boxes" ADD CONSTRAINT "ballot_boxes_form_id_student_forms_id_fk" FOREIGN KEY ("form_id") REFERENCES "public"."student_forms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sealed_ballots" ADD CONSTRAINT "sealed_ballots_form_id_student_forms_id_fk" FOREIGN KEY ("form_id") REFERENCES "public"."student_forms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "student_codes" ADD CONSTRAINT "student_codes_class_id_campaign_classes_id_fk" FOREIGN KEY ("class_id") REFERENCES "public"."campaign_classes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "campaign_classes" ADD CONSTRAINT "campaign_classes_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "campaign_teachers" ADD CONSTRAINT "campaign_teachers_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "campaign_teachers" ADD CONSTRAINT "campaign_teachers_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "campaigns" ADD CONSTRAINT "campaigns_unit_id_units_id_fk" FOREIGN KEY ("unit_id") REFERENCES "public"."units"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "campaigns" ADD CONSTRAINT "campaigns_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "campaigns" ADD CONSTRAINT "campaigns_author_id_people_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."people"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "campaigns" ADD CONSTRAINT "campaigns_instrument" FOREIGN KEY ("instrument_id","instrument_version") REFERENCES "public"."instruments"("id","version") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "student_forms" ADD CONSTRAINT "student_forms_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "student_forms" ADD CONSTRAINT "student_forms_class_id_campaign_classes_id_fk" FOREIGN KEY ("class_id") REFERENCES "public"."campaign_classes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "student_forms" ADD CONSTRAINT "student_forms_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "student_forms" ADD CONSTRAINT "student_forms_unit_id_units_id_fk" FOREIGN KEY ("unit_id") REFERENCES "public"."units"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "feedback_answers" ADD CONSTRAINT "feedback_answers_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "feedback_answers" ADD CONSTRAINT "feedback_answers_result_id_feedback_results_id_fk" FOREIGN KEY ("result_id") REFERENCES "public"."feedback_results"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "feedback_comments" ADD CONSTRAINT "feedback_comments_result_id_feedback_results_id_fk" FOREIGN KEY ("result_id") REFERENCES "public"."feedback_results"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "feedback_results" ADD CONSTRAINT "feedback_results_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "feedback_results" ADD CONSTRAINT "feedback_results_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "feedback_results" ADD CONSTRAINT "feedback_results_unit_id_units_id_fk" FOREIGN KEY ("unit_id") REFERENCES "public"."units"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imported_forms" ADD CONSTRAINT "imported_forms_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "imported_forms" ADD CONSTRAINT "imported_forms_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "moderators" ADD CONSTRAINT "moderators_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "moderators" ADD CONSTRAINT "moderators_unit_id_units_id_fk" FOREIGN KEY ("unit_id") REFERENCES "public"."units"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "interviews" ADD CONSTRAINT "interviews_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "interviews" ADD CONSTRAINT "interviews_interviewer_id_people_id_fk" FOREIGN KEY ("interviewer_id") REFERENCES "public"."people"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "interviews" ADD CONSTRAINT "interviews_record_id_records_id_fk" FOREIGN KEY ("record_id") REFERENCES "public"."records"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "observation_assignments" ADD CONSTRAINT "observation_assignments_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "observation_assignments" ADD CONSTRAINT "observation_assignments_observer_id_people_id_fk" FOREIGN KEY ("observer_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "observation_assignments" ADD CONSTRAINT "observation_assignments_record_id_records_id_fk" FOREIGN KEY ("record_id") REFERENCES "public"."records"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "observation_notes" ADD CONSTRAINT "observation_notes_record_id_records_id_fk" FOREIGN KEY ("record_id") REFERENCES "public"."records"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "observation_quotas" ADD CONSTRAINT "observation_quotas_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "observation_replies" ADD CONSTRAINT "observation_replies_record_id_records_id_fk" FOREIGN KEY ("record_id") REFERENCES "public"."records"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reminders" ADD CONSTRAINT "reminders_person_id_people_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "closed_terms" ADD CONSTRAINT "closed_terms_model_id_models_id_fk" FOREIGN KEY ("model_id") REFERENCES "public"."models"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "closed_terms" ADD CONSTRAINT "closed_terms_closed_by_people_id_fk" FOREIGN KEY ("closed_by") REFERENCES "public"."people"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "teacher_reports" ADD CONSTRAINT "teacher_reports_term_id_closed_terms_id_fk" FOREIGN KEY ("term_id") REFERENCES "public"."closed_terms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "teacher_reports" ADD CONSTRAINT "teacher_reports_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "teacher_reports" ADD CONSTRAINT "teacher_reports_unit_id_units_id_fk" FOREIGN KEY ("unit_id") REFERENCES "public"."units"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "unit_reports" ADD CONSTRAINT "unit_reports_term_id_closed_terms_id_fk" FOREIGN KEY ("term_id") REFERENCES "public"."closed_terms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "unit_reports" ADD CONSTRAINT "unit_reports_unit_id_units_id_fk" FOREIGN KEY ("unit_id") REFERENCES "public"."units"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "teaching" ADD CONSTRAINT "teaching_teacher_id_people_id_fk" FOREIGN KEY ("teacher_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "teaching" ADD CONSTRAINT "teaching_import_id_imports_id_fk" FOREIGN KEY ("import_id") REFERENCES "public"."imports"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "activities_course" ON "activities" USING btree ("course_id");--> statement-breakpoint
CREATE INDEX "bank_questions_teacher" ON "bank_questions" USING btree ("teacher_id");--> statement-breakpoint
CREATE UNIQUE INDEX "courses_pair" ON "courses" USING btree ("teacher_id","term","name","class_name");--> statement-breakpoint
CREATE INDEX "sealed_ballots_form" ON "sealed_ballots" USING btree ("form_id");--> statement-breakpoint
CREATE INDEX "student_codes_class" ON "student_codes" USING btree ("class_id");--> statement-breakpoint
CREATE UNIQUE INDEX "campaign_classes_name" ON "campaign_classes" USING btree ("campaign_id","name");--> statement-breakpoint
CREATE INDEX "student_forms_campaign" ON "student_forms" USING btree ("campaign_id");--> statement-breakpoint
CREATE INDEX "student_forms_class" ON "student_forms" USING btree ("class_id");--> statement-breakpoint
CREATE INDEX "student_forms_teacher" ON "student_forms" USING btree ("teacher_id");--> statement-breakpoint
CREATE INDEX "feedback_answers_result" ON "feedback_answers" USING btree ("result_id");--> statement-breakpoint
CREATE INDEX "feedback_comments_result" ON "feedback_comments" USING btree ("result_id","status");--> statement-breakpoint
CREATE INDEX "feedback_results_campaign" ON "feedback_results" USING btree ("campaign_id");--> statement-breakpoint
CREATE INDEX "feedback_results_teacher" ON "feedback_results" USING btree ("teacher_id");--> statement-breakpoint
CREATE INDEX "interviews_teacher" ON "interviews" USING btree ("teacher_id","day");--> statement-breakpoint
CREATE INDEX "interviews_interviewer" ON "interviews" USING btree ("interviewer_id","day");--> statement-breakpoint
CREATE UNIQUE INDEX "observation_assignments_visit" ON "observation_assignments" USING btree ("visit_id","observer_id") WHERE "observation_assignments"."cancelled_at" is null;--> statement-breakpoint
CREATE INDEX "observation_assignments_record" ON "observation_assignments" USING btree ("record_id");--> statement-breakpoint
CREATE INDEX "observation_assignments_teacher" ON "observation_assignments" USING btree ("teacher_id","term");--> statement-breakpoint
CREATE INDEX "observation_assignments_observer" ON "observation_assignments" USING btree ("observer_id","term");--> statement-breakpoint
CREATE INDEX "reminders_person" ON "reminders" USING btree ("person_id","id");--> statement-breakpoint
CREATE INDEX "reminders_mail_due" ON "reminders" USING btree ("mail_at") WHERE "reminders"."mail_at" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "teaching_pair" ON "teaching" USING btree ("term","class","course","teacher_id");--> statement-breakpoint
CREATE INDEX "teaching_teacher" ON "teaching" USING btree ("teacher_id","term");--> statement-breakpoint
UPDATE "records" SET "answers" = given.answers FROM (
	SELECT "record_id", jsonb_object_agg("item_id", "score") AS answers FROM "evidence" WHERE "record_id" IS NOT NULL GROUP BY "record_id"
) given WHERE given."record_id" = "records"."id";--> statement-breakpoint
ALTER TABLE "evidence" DROP COLUMN "item_id";
