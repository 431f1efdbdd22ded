CREATE TABLE "document_analyses" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "document_analyses_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"document_id" integer NOT NULL,
	"task" text NOT NULL,
	"size" text,
	"model" jsonb,
	"status" text DEFAULT 'running' NOT NULL,
	"done_passages" integer DEFAULT 0 NOT NULL,
	"done_chars" integer DEFAULT 0 NOT NULL,
	"problem" jsonb,
	"due_at" timestamp with time zone DEFAULT now() NOT NULL,
	"finished_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "document_entities" (
	"analysis_id" integer NOT NULL,
	"passage" integer NOT NULL,
	"found" jsonb NOT NULL,
	"corrected" jsonb,
	"terms" text[] NOT NULL,
	CONSTRAINT "document_entities_analysis_id_passage_pk" PRIMARY KEY("analysis_id","passage")
);
--> statement-breakpoint
CREATE TABLE "document_indicators" (
	"analysis_id" integer NOT NULL,
	"passage" integer NOT NULL,
	"label" text,
	"confidence" real NOT NULL,
	"detail" jsonb NOT NULL,
	CONSTRAINT "document_indicators_analysis_id_passage_pk" PRIMARY KEY("analysis_id","passage")
);
--> statement-breakpoint
CREATE TABLE "document_passages" (
	"document_id" integer NOT NULL,
	"position" integer NOT NULL,
	"part" integer NOT NULL,
	"section" integer,
	"gap" text NOT NULL,
	"text" text NOT NULL,
	CONSTRAINT "document_passages_document_id_position_pk" PRIMARY KEY("document_id","position")
);
--> statement-breakpoint
CREATE TABLE "document_terms" (
	"analysis_id" integer NOT NULL,
	"type" text NOT NULL,
	"key" text NOT NULL,
	"term" text NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "document_terms_analysis_id_type_key_pk" PRIMARY KEY("analysis_id","type","key")
);
--> statement-breakpoint
CREATE TABLE "documents" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "documents_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"owner_id" integer NOT NULL,
	"title" text NOT NULL,
	"hash" text NOT NULL,
	"chars" integer NOT NULL,
	"part_count" integer NOT NULL,
	"passage_count" integer NOT NULL,
	"sections" jsonb NOT NULL,
	"shared" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "pathway_analyses" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "pathway_analyses_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"owner_id" integer,
	"title" text NOT NULL,
	"unit_ids" integer[] NOT NULL,
	"snapshot" json NOT NULL,
	"settings" jsonb NOT NULL,
	"result" json,
	"revision" integer DEFAULT 1 NOT NULL,
	"taken_at" timestamp with time zone NOT NULL,
	"saved_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "unit_reviews" (
	"unit_id" integer NOT NULL,
	"term" date NOT NULL,
	"version" integer NOT NULL,
	"answers" jsonb NOT NULL,
	"author_id" integer,
	"saved_at" timestamp with time zone NOT NULL,
	CONSTRAINT "unit_reviews_unit_id_term_pk" PRIMARY KEY("unit_id","term")
);
--> statement-breakpoint
CREATE TABLE "text_labels" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "text_labels_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"task" text NOT NULL,
	"text" text NOT NULL,
	"text_hash" text GENERATED ALWAYS AS (md5("text")) STORED NOT NULL,
	"label" jsonb,
	"document_id" integer,
	"set_name" text,
	"labelled_by" integer,
	"labelled_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "text_labels_once" UNIQUE NULLS NOT DISTINCT("task","document_id","set_name","text_hash")
);
--> statement-breakpoint
CREATE TABLE "text_models" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "text_models_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"task" text NOT NULL,
	"size" text NOT NULL,
	"version" integer NOT NULL,
	"hash" text NOT NULL,
	"weights" "bytea" NOT NULL,
	"encoder_id" text,
	"run_id" integer NOT NULL,
	"in_use" boolean DEFAULT false NOT NULL,
	CONSTRAINT "text_models_version" UNIQUE("task","size","version")
);
--> statement-breakpoint
CREATE TABLE "text_runs" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "text_runs_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"task" text NOT NULL,
	"size" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"ended_at" timestamp with time zone,
	"status" text NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"progress" real DEFAULT 0 NOT NULL,
	"base_version" integer,
	"label_count" integer,
	"report" jsonb,
	"failure" jsonb
);
--> statement-breakpoint
ALTER TABLE "feedback_comments" ADD COLUMN "masks" jsonb;--> statement-breakpoint
ALTER TABLE "feedback_comments" ADD COLUMN "tagged_by" jsonb;--> statement-breakpoint
ALTER TABLE "feedback_comments" ADD COLUMN "proposed" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "feedback_comments" ADD COLUMN "mentions" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "settings" ADD COLUMN "moral_indicators" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "interviews" ADD COLUMN "mentions" jsonb DEFAULT '[]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "interviews" ADD COLUMN "tagged_by" jsonb;--> statement-breakpoint
ALTER TABLE "document_analyses" ADD CONSTRAINT "document_analyses_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "document_entities" ADD CONSTRAINT "document_entities_analysis_id_document_analyses_id_fk" FOREIGN KEY ("analysis_id") REFERENCES "public"."document_analyses"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "document_indicators" ADD CONSTRAINT "document_indicators_analysis_id_document_analyses_id_fk" FOREIGN KEY ("analysis_id") REFERENCES "public"."document_analyses"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "document_passages" ADD CONSTRAINT "document_passages_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "document_terms" ADD CONSTRAINT "document_terms_analysis_id_document_analyses_id_fk" FOREIGN KEY ("analysis_id") REFERENCES "public"."document_analyses"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "documents" ADD CONSTRAINT "documents_owner_id_people_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pathway_analyses" ADD CONSTRAINT "pathway_analyses_owner_id_people_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."people"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "unit_reviews" ADD CONSTRAINT "unit_reviews_unit_id_units_id_fk" FOREIGN KEY ("unit_id") REFERENCES "public"."units"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "unit_reviews" ADD CONSTRAINT "unit_reviews_author_id_people_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."people"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "text_labels" ADD CONSTRAINT "text_labels_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "text_labels" ADD CONSTRAINT "text_labels_labelled_by_people_id_fk" FOREIGN KEY ("labelled_by") REFERENCES "public"."people"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "text_models" ADD CONSTRAINT "text_models_run_id_text_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."text_runs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "document_analyses_task" ON "document_analyses" USING btree ("document_id","task",(status = 'finished'));--> statement-breakpoint
CREATE INDEX "document_analyses_due" ON "document_analyses" USING btree ("due_at") WHERE status = 'running';--> statement-breakpoint
CREATE INDEX "documents_owner" ON "documents" USING btree ("owner_id","hash");--> statement-breakpoint
CREATE INDEX "pathway_analyses_owner" ON "pathway_analyses" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "text_labels_document" ON "text_labels" USING btree ("document_id");--> statement-breakpoint
CREATE UNIQUE INDEX "text_models_in_use" ON "text_models" USING btree ("task","size") WHERE "text_models"."in_use";--> statement-breakpoint
CREATE INDEX "feedback_comments_untagged" ON "feedback_comments" USING btree ("status","id") WHERE "feedback_comments"."tagged_by" is null;