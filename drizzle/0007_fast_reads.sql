CREATE TABLE "feedback_changes" (
	"campaign_id" integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE "evidence" DROP CONSTRAINT "evidence_import_id_imports_id_fk";
--> statement-breakpoint
ALTER TABLE "log_actions" DROP CONSTRAINT "log_actions_teacher_id_people_id_fk";
--> statement-breakpoint
DROP INDEX "training_enrolments_run";--> statement-breakpoint
DROP INDEX "feedback_results_campaign";--> statement-breakpoint
DROP INDEX "monthly_levels_month";--> statement-breakpoint
CREATE INDEX "feedback_changes_campaign" ON "feedback_changes" USING btree ("campaign_id");--> statement-breakpoint
CREATE INDEX "evidence_observed" ON "evidence" USING btree ("teacher_id","day","rater","record_id") WHERE "evidence"."source" = 'observation' and "evidence"."voided_at" is null and "evidence"."rater" <> '';--> statement-breakpoint
CREATE INDEX "records_observed" ON "records" USING btree ("teacher_id","day") WHERE "records"."source" = 'observation' and "records"."voided_at" is null;--> statement-breakpoint
CREATE INDEX "moderators_unit" ON "moderators" USING btree ("unit_id");--> statement-breakpoint
CREATE INDEX "interviews_recent" ON "interviews" USING btree ("created_at" DESC NULLS FIRST,"id");--> statement-breakpoint
CREATE INDEX "observation_assignments_term" ON "observation_assignments" USING btree ("term");--> statement-breakpoint
CREATE INDEX "observation_quotas_term" ON "observation_quotas" USING btree ("term");--> statement-breakpoint
CREATE INDEX "teaching_import" ON "teaching" USING btree ("import_id");--> statement-breakpoint
CREATE INDEX "training_enrolments_seats" ON "training_enrolments" USING btree ("run_id","status","teacher_id");--> statement-breakpoint
CREATE INDEX "feedback_results_campaign" ON "feedback_results" USING btree ("campaign_id","unit_id","teacher_id","counted","id");--> statement-breakpoint
CREATE INDEX "monthly_levels_month" ON "monthly_levels" USING btree ("month","teacher_id","sittings");--> statement-breakpoint
-- These triggers do the work of a foreign key from "log_actions"."teacher_id", once for each statement and not for each row.
CREATE FUNCTION "hold_teachers"() RETURNS trigger LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
DECLARE
	ids integer[] := array(SELECT DISTINCT "teacher_id" FROM "changed");
	held integer;
BEGIN
	PERFORM FROM "people" WHERE "id" = ANY (ids) FOR KEY SHARE;
	GET DIAGNOSTICS held = ROW_COUNT;
	IF held < cardinality(ids) THEN
		RAISE foreign_key_violation USING MESSAGE = 'a teacher in log_actions is not in people';
	END IF;
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE FUNCTION "delete_their_actions"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	DELETE FROM "log_actions" WHERE "teacher_id" = OLD."id";
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER "log_actions_teachers_added" AFTER INSERT ON "log_actions" REFERENCING NEW TABLE AS "changed" FOR EACH STATEMENT EXECUTE FUNCTION "hold_teachers"();--> statement-breakpoint
CREATE TRIGGER "log_actions_teachers_changed" AFTER UPDATE ON "log_actions" REFERENCING NEW TABLE AS "changed" FOR EACH STATEMENT EXECUTE FUNCTION "hold_teachers"();--> statement-breakpoint
CREATE TRIGGER "people_removed" AFTER DELETE ON "people" FOR EACH ROW EXECUTE FUNCTION "delete_their_actions"();--> statement-breakpoint
-- As voided_under_lock: whether any of these events has come before, or been voided.
CREATE FUNCTION "seen_under_lock"(lock_key integer, ids uuid[], id_hashes uuid[]) RETURNS boolean LANGUAGE plpgsql VOLATILE
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off AS $$
BEGIN
	PERFORM pg_advisory_xact_lock(lock_key, 0);
	RETURN EXISTS (SELECT FROM "log_actions" WHERE "event_id" = ANY (ids))
		OR EXISTS (SELECT FROM "feed_receipts" WHERE "id_hash" = ANY (id_hashes))
		OR EXISTS (SELECT FROM "feed_voids" WHERE "event_id" = ANY (ids));
END $$;--> statement-breakpoint
CREATE FUNCTION "note_feedback_changes"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
	IF TG_LEVEL = 'ROW' THEN
		INSERT INTO "feedback_changes" VALUES (OLD."campaign_id");
	ELSE
		INSERT INTO "feedback_changes" SELECT "id" FROM "campaigns" WHERE "id" IN (SELECT "campaign_id" FROM "changed");
	END IF;
	RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER "feedback_results_changed" AFTER UPDATE ON "feedback_results" REFERENCING OLD TABLE AS "changed" FOR EACH STATEMENT EXECUTE FUNCTION "note_feedback_changes"();--> statement-breakpoint
CREATE TRIGGER "feedback_results_removed" AFTER DELETE ON "feedback_results" REFERENCING OLD TABLE AS "changed" FOR EACH STATEMENT EXECUTE FUNCTION "note_feedback_changes"();--> statement-breakpoint
CREATE TRIGGER "student_forms_changed" AFTER UPDATE OF "teacher_id", "unit_id", "course" ON "student_forms" FOR EACH ROW EXECUTE FUNCTION "note_feedback_changes"();--> statement-breakpoint
CREATE TRIGGER "student_forms_removed" AFTER DELETE ON "student_forms" REFERENCING OLD TABLE AS "changed" FOR EACH STATEMENT EXECUTE FUNCTION "note_feedback_changes"();
