import type { Stage } from "../form/form";
import type { LogRule } from "./log-rule";

/** When a teacher usually uses a skill. Others, such as account security, belong to no stage. */
export const STAGE_KEYWORDS: Record<Stage, string[]> = {
  "before-class": [
    ...["finding-resources", "evaluating-resources", "adapting-resources", "organising-resources", "slide-design"],
    ...["screencasting", "demonstration-videos", "video-editing", "graphics-and-animation", "interactive-content"],
    ...["digital-textbooks", "online-course-building", "immersive-resources", "workplace-cases", "ai-content-creation"],
    ...["accessible-materials", "digital-lesson-planning", "blended-learning", "flipped-classroom"],
  ],
  "in-class": [
    ...["interactive-polling", "smart-classroom", "live-online-teaching", "workshop-simulation", "industry-software"],
    ...["collaborative-documents", "collaborative-learning", "project-based-learning", "active-engagement"],
  ],
  "after-class": [
    ...["online-discussion", "class-communication", "differentiation", "self-directed-learning"],
    "work-placement-support",
  ],
  assessment: ["online-quizzes", "online-marking", "question-banks", "formative-assessment", "skills-assessment"],
  feedback: [
    ...["digital-feedback", "learning-analytics", "learner-analysis", "data-informed-teaching"],
    "reflective-practice",
  ],
};

const USUAL_STAGES = new Map(
  Object.entries(STAGE_KEYWORDS).flatMap(([stage, keywords]) => keywords.map((id) => [id, stage as Stage])),
);

/** A rule that names no stage takes that of its first keyword. */
export function withUsualStage(rule: LogRule): LogRule {
  const stage = rule.stage ?? USUAL_STAGES.get(rule.keywords[0] ?? "");
  return stage ? { ...rule, stage } : rule;
}
