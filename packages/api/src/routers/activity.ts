import {
  deleteActivity,
  reviseActivity,
  reviseInput,
  setActivityOpen,
  setOpenInput,
} from "@teachline/services/activity/edit-activity";
import {
  addCourse,
  courseInput,
  newCourseInput,
  removeCourse,
  renewJoinKey,
} from "@teachline/services/activity/edit-courses";
import { copyActivity, copyInput, issueActivity, issueInput } from "@teachline/services/activity/issue-activity";
import { listCourses } from "@teachline/services/activity/list-courses";
import {
  addQuestions,
  addQuestionsInput,
  deleteQuestions,
  deleteQuestionsInput,
  listQuestions,
  updateQuestion,
  updateQuestionInput,
} from "@teachline/services/activity/question-bank";
import { activityInput, readActivity, readActivityInput } from "@teachline/services/activity/read-activity";
import { readCourse } from "@teachline/services/activity/read-course";
import { router, signedIn } from "../trpc";

export const course = router({
  list: signedIn.query(({ ctx }) => listCourses(ctx.services, ctx.actor)),
  read: signedIn
    .input(courseInput)
    .query(({ ctx, input }) => readCourse(ctx.services, ctx.actor, input, ctx.addresses)),
  add: signedIn.input(newCourseInput).mutation(({ ctx, input }) => addCourse(ctx.services, ctx.actor, input)),
  remove: signedIn.input(courseInput).mutation(({ ctx, input }) => removeCourse(ctx.services, ctx.actor, input)),
  renewKey: signedIn.input(courseInput).mutation(({ ctx, input }) => renewJoinKey(ctx.services, ctx.actor, input)),
});

export const questionBank = router({
  list: signedIn.query(({ ctx }) => listQuestions(ctx.services, ctx.actor)),
  add: signedIn.input(addQuestionsInput).mutation(({ ctx, input }) => addQuestions(ctx.services, ctx.actor, input)),
  update: signedIn
    .input(updateQuestionInput)
    .mutation(({ ctx, input }) => updateQuestion(ctx.services, ctx.actor, input)),
  delete: signedIn
    .input(deleteQuestionsInput)
    .mutation(({ ctx, input }) => deleteQuestions(ctx.services, ctx.actor, input)),
});

export const activity = router({
  read: signedIn.input(readActivityInput).query(({ ctx, input }) => readActivity(ctx.services, ctx.actor, input)),
  issue: signedIn.input(issueInput).mutation(({ ctx, input }) => issueActivity(ctx.services, ctx.actor, input)),
  copy: signedIn.input(copyInput).mutation(({ ctx, input }) => copyActivity(ctx.services, ctx.actor, input)),
  setOpen: signedIn.input(setOpenInput).mutation(({ ctx, input }) => setActivityOpen(ctx.services, ctx.actor, input)),
  revise: signedIn.input(reviseInput).mutation(({ ctx, input }) => reviseActivity(ctx.services, ctx.actor, input)),
  delete: signedIn.input(activityInput).mutation(({ ctx, input }) => deleteActivity(ctx.services, ctx.actor, input)),
});
