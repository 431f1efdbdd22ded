ALTER TABLE "evidence" DROP CONSTRAINT "evidence_import_id_imports_id_fk";
--> statement-breakpoint
ALTER TABLE "log_actions" DROP CONSTRAINT "log_actions_teacher_id_people_id_fk";--> statement-breakpoint
-- These triggers do the work of a foreign key from "log_actions"."teacher_id", once for each statement and not for each row.
CREATE FUNCTION "hold_teachers"() RETURNS trigger LANGUAGE plpgsql AS $$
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
CREATE TRIGGER "people_removed" AFTER DELETE ON "people" FOR EACH ROW EXECUTE FUNCTION "delete_their_actions"();
