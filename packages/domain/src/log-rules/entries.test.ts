import { expect, test } from "vitest";
import { KEYWORDS } from "../keywords";
import { createRuleFinder, DEFAULT_LOG_RULES } from "../log-rules";
import { DEFAULT_ENTRIES, entriesOf, rulesOf } from "./entries";
import { STAGE_KEYWORDS } from "./keyword-stages";
import { tallyRules, totalOf } from "./tally-rules";

const find = createRuleFinder(DEFAULT_LOG_RULES);

test("the catalogue's hundreds of rules are two entries, and stay so when moved or switched off", () => {
  expect(entriesOf(DEFAULT_LOG_RULES)).toEqual(DEFAULT_ENTRIES);
  const entries = [{ bundle: "tools", off: true }, { bundle: "names" }, { when: [["rig"]], keywords: [], off: true }];
  expect(entriesOf(entries.flatMap(rulesOf))).toEqual(entries);
});

test("stages are given only to keywords in the catalogue, each once", () => {
  const staged = Object.values(STAGE_KEYWORDS).flat();
  expect(KEYWORDS.filter(({ id }) => staged.includes(id))).toHaveLength(staged.length);
});

test.each([
  ["before-class", ["file created", "label created", "glossary entry created", "database created", "book created"]],
  ["before-class", ["external tool created", "calendar event created", "video lesson published", "Pre-class task run"]],
  ["before-class", ["completion criteria updated", "scorm package created", "course task published", "上传资料"]],
  ["in-class", ["attendance taken", "smart classroom lesson held", "Class poll run", "meeting created", "发起签到"]],
  ["after-class", ["assignment created", "forum post created", "chat created", "extension granted", "布置作业"]],
  ["after-class", ["After-class question run as formative assessment", "announcement created"]],
  ["assessment", ["quiz created", "Quiz run", "assignment graded", "quiz attempt reviewed", "workshop created"]],
  ["assessment", ["The submission has been graded.", "提交的作业已评分", "questions imported", "exam created"]],
  ["feedback", ["comment created", "completion report viewed", "questionnaire created", "badge awarded"]],
])("%s is the stage of %j", (stage, actions) => {
  expect(actions.filter((action) => find(action)?.stage !== stage)).toEqual([]);
});

test.each([
  ...["assignment submitted", "A submission has been submitted.", "提交作业", "Choice answer added", "Lesson started"],
  ...["Response submitted", "Quiz attempt started", "测验试答已提交", "Course viewed", "User has logged in"],
])("%j has a rule, which shows nothing", (action) => {
  expect(find(action)?.keywords).toEqual([]);
});

test("each stored action is counted for the first rule that is on, or as having none", () => {
  const actions = [
    { action: "rig welded", count: 5 },
    { action: "rig viewed", count: 4 },
    { action: "opened Moodle", count: 3 },
    { action: "lathe oiled", count: 2 },
  ];
  const entries = [
    { when: [["rig"]], keywords: ["slide-design"], off: true },
    { when: [["view"]], keywords: [] },
    { when: [["rig"]], keywords: ["workshop-simulation"], stage: "in-class" },
    { bundle: "tools" },
  ];
  const { taken, unmatched, byStage } = tallyRules(entries, actions);
  expect(taken.map(totalOf)).toEqual([0, 4, 5, 3]);
  expect(unmatched).toEqual([actions[3]]);
  expect(byStage).toEqual({ "before-class": 0, "in-class": 5, "after-class": 0, assessment: 0, feedback: 0, none: 3 });
});
