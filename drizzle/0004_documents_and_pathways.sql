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
ALTER TABLE "settings" ADD COLUMN "moral_indicators" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "text_labels" ADD CONSTRAINT "text_labels_labelled_by_people_id_fk" FOREIGN KEY ("labelled_by") REFERENCES "public"."people"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "text_models" ADD CONSTRAINT "text_models_run_id_text_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."text_runs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "text_labels_document" ON "text_labels" USING btree ("document_id");--> statement-breakpoint
CREATE UNIQUE INDEX "text_models_in_use" ON "text_models" USING btree ("task","size") WHERE "text_models"."in_use";