import { randomUUID } from "node:crypto";
import { tagInterviews } from "@teachline/services/interview/tag-interviews";
import { listedTagger } from "@teachline/services/testing/listed-tagger";
import { formWith } from "../form-with";
import { SIGNED_IN } from "./roles";

const notes = (teacherId) => ({ id: randomUUID(), teacherId, day: "2026-11-20", notes: "She makes screencasts." });

export async function prepare({ college, visitors, teacherId }) {
  const interview = await visitors.observer.mutation("interview.save", notes(teacherId));
  const day = "2026-11-19";
  const disputed = await visitors.observer.mutation("interview.save", { ...notes(teacherId), day });
  await visitors.observer.mutation("interview.confirm", { ...disputed, ratings: { screencasting: 3 } });
  await visitors.teacher.mutation("dispute.raise", { day, source: "interview", rater: "o1", reason: "Unfair" });
  await tagInterviews(college.context, listedTagger({ screencasts: "TOOL" }));
  return { interview, disputed };
}

const upload = () => formWith(new File(["She makes screencasts. ".repeat(10)], "notes.txt"));

export const procedures = {
  "interview.list": { allowed: SIGNED_IN, input: () => ({}) },
  "interview.read": { allowed: ["teacher", "observer"], input: ({ disputed }) => disputed },
  "interview.mentions": { allowed: SIGNED_IN },
  "interview.readFile": { allowed: ["observer"], input: upload },
  "interview.save": { allowed: ["observer"], input: ({ teacherId }) => notes(teacherId) },
  "interview.confirm": {
    allowed: ["observer"],
    input: ({ interview }) => ({ ...interview, ratings: { screencasting: 3 } }),
  },
  "interview.share": { allowed: ["teacher"], input: ({ interview }) => ({ ...interview, shared: true }) },
  "interview.withdraw": { allowed: ["observer"], input: ({ interview }) => interview },
};
