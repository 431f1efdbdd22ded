import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { WEB_DIR } from "@teachline/server/runtime/paths";

/** What the frame of a signed-in page asks for. */
export const FRAME = ["session.current", "reminder.unread", "notice.read"];

const TEACHER = "teacher.levels teacher.trajectory teacher.keywords teacher.evidence teacher.why training.plan";

/** The queries that each page opens with, on its first tab, for the role that is shown the most. */
const OPENS_WITH: Record<string, string> = {
  "/": "",
  "/account": "account.describe",
  "/assessments": "assessment.suggestions assessment.list quiz.list",
  "/assessments/quizzes/[id]": "quiz.read",
  "/assessments/submissions/[id]": "assessment.read instrument.offered",
  "/assessments/submit": "",
  "/audit": "audit.search",
  "/campaigns": "campaign.list",
  "/campaigns/[id]": "campaign.read campaign.forms campaign.address unit.list",
  "/campaigns/[id]/codes": "campaign.read campaign.classes campaign.address",
  "/campaigns/new": "campaign.preview instrument.offered unit.list",
  "/cohorts": "unit.list cohort.attributes cohort.overview cohort.teachers cohort.activity",
  "/courses": "course.list",
  "/courses/[id]": "course.read",
  "/courses/[id]/[activityId]": "course.read activity.read",
  "/courses/[id]/projector": "course.read activity.read",
  "/courses/questions": "questionBank.list",
  "/data": "import.history identity.list scoring.status",
  "/data/rules": "logRules.read",
  "/disputes": "dispute.list",
  "/documents": "document.list",
  "/documents/[id]": "document.read document.sections document.analysis document.entities.part document.entities.terms",
  "/documents/compare": "document.list document.entities.compare",
  "/documents/labelled-sets": "labelledSet.list",
  "/feedback":
    "feedbackReport.list feedbackReport.read feedbackReport.rollUp feedbackReport.comments feedbackReport.mentions",
  "/first-steps": "firstSteps.read",
  "/forgot": "session.entry",
  "/instruments": "instrument.list",
  "/instruments/[id]": "instrument.open",
  "/interviews": "interview.list interview.mentions",
  "/interviews/[id]": "interview.read instrument.read",
  "/interviews/new": "instrument.offered instrument.read observation.teachers",
  "/invite": "",
  "/models": "models.status models.versions textModel.status textModel.upkeep",
  "/moderation": "moderation.queue moderation.comments moderation.tagger moderation.moderators",
  "/my-data": "audit.mine",
  "/observations": "unit.list observation.progress observation.assignments",
  "/observations/[id]": "observation.read",
  "/pathways": "pathway.list",
  "/pathways/[id]": "pathway.read",
  "/pathways/reviews": "unitReview.list",
  "/pathways/reviews/[id]": "unitReview.read",
  "/people": "people.list unit.list",
  "/reports": "report.terms report.teachers report.checkClosing unit.list",
  "/reports/cohort/[id]": "report.terms report.cohort",
  "/reports/teacher/[id]": "report.terms report.teacher",
  "/reset": "",
  "/self-assessment": "selfAssessment.requests selfAssessment.mine instrument.read",
  "/settings": "settings.read mail.status",
  "/setup": "",
  "/sign-in": "sso.choices session.entry",
  "/teachers/[id]": TEACHER,
  "/training": "unit.list training.catalogue training.needs",
  "/trajectory": TEACHER,
};

/** Every route of the pages, with its queries, or with none known if it is missing above. */
export function listPages(): { route: string; queries?: string[] }[] {
  const files = readdirSync(join(WEB_DIR, "src", "app"), { recursive: true, encoding: "utf8" });
  return files
    .filter((file) => file.endsWith("page.tsx"))
    .map((file) => dirname(`/${file}`.replaceAll(/\/\([^)]*\)/g, "")))
    .map((route) => ({ route, queries: OPENS_WITH[route]?.split(" ").filter(Boolean) }));
}
