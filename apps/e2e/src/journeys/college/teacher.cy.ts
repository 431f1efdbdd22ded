import { ADMINISTRATOR, MARKUP, PEOPLE } from "../../college";
import { inspect } from "../../steps/accessibility";
import { choice, submitButton } from "../../steps/form";
import { confirm, expectFigure, expectPath, expectPlainText, get, testId } from "../../steps/page";
import { POLL, projectPoll } from "../../steps/poll";
import { visitAs } from "../../steps/session";
import type { CampaignPlan } from "../../tasks/administer";
import type { Observation } from "../../tasks/tasks";

const TEACHER = PEOPLE.busy;
const QUESTION = ".form-section [role=radiogroup]";

function followReminder(words: string): void {
  get("open-inbox").click();
  inspect("reminder");
  cy.contains(testId("reminder"), words).click();
}

// A teacher's feedback and printed report need a closed campaign, so they are in the head's journey.
describe("A teacher", () => {
  it("follows a reminder to their self-assessment, and sees their profile on submitting", () => {
    const title = "Term review";
    cy.task("openCampaign", { title, unit: "Catering", audience: "teachers" } satisfies CampaignPlan);
    visitAs(TEACHER, "/trajectory");
    followReminder(title);
    expectPath("/self-assessment");
    get("request").should("contain", title);
    choice("learning-platform", 4).check();
    inspect("progress");
    submitButton().click();
    get("level-tool-use").should("have.attr", "data-value");
    inspect("self-saved");
    cy.reload();
    get("request-answered").should("exist");
  });

  it("is told of an observation, reads it and replies, and the observer reads the reply", () => {
    const reply = "Thank you. <b>Next time</b> a poll.";
    cy.task("observe", {
      staffId: TEACHER.staffId,
      answers: { "slide-design": 4 },
      note: MARKUP,
    } satisfies Observation);
    visitAs(TEACHER, "/trajectory");
    followReminder("was observed");
    get("reply-text").type(reply);
    expectPlainText(cy.get("main"), MARKUP);
    inspect();
    get("send-reply").click();
    inspect("edit-reply");

    visitAs(PEOPLE.observer, "/observations");
    followReminder(TEACHER.name);
    expectPlainText(get("reply"), reply);
    get("edit-reply").should("not.exist");
  });

  it("takes a quiz across a reload, and its mark becomes evidence", () => {
    visitAs(TEACHER, "/assessments");
    inspect("quizzes");
    get("quizzes").find(testId("start-quiz")).first().click();
    inspect("confirm");
    confirm();
    cy.location("pathname").should("contain", "/quizzes/");
    cy.get(QUESTION).each((question) => cy.wrap(question).find("label").first().click());
    cy.reload();
    cy.get(QUESTION).each((question) => cy.wrap(question).find("input:checked").should("have.length", 1));
    inspect("progress");
    submitButton().filter(":visible").click();
    inspect("quiz-score");
    get("nav-trajectory").click();
    inspect("quiz-title");
  });

  it("submits courseware, and reads the review that makes it evidence", () => {
    visitAs(TEACHER, "/assessments");
    get("new-submission").click();
    get("title").type(MARKUP);
    get("file").selectFile({ contents: Cypress.Buffer.from("Placeholder courseware"), fileName: "课件.txt" });
    get("keyword").type("Screencasting{enter}");
    inspect("readers");
    get("send").click();
    get("download-file")
      .invoke("attr", "href")
      .then((file) => cy.request(String(file)).its("body").should("equal", "Placeholder courseware"));
    expectPlainText(cy.get("main h1"), MARKUP);
    inspect("withdraw-submission");

    cy.location("pathname").then((submission) => {
      visitAs(ADMINISTRATOR, submission);
      cy.get(QUESTION).first().find("input[value=4]").check();
      get("comment").type("Easy to follow.");
      inspect();
      cy.contains("button", "Save review").click();
      get("decision").should("exist");
      visitAs(TEACHER, submission);
    });
    cy.contains("main", "Easy to follow.");
    inspect("decision");
    get("nav-trajectory").click();
    cy.contains(`${testId("sitting")}[data-source=assessment]`, "Screencasting").should("contain", "4 / 5");
  });

  it("runs a poll on the projector, where the answers show as they come", () => {
    visitAs(TEACHER, "/courses");
    inspect("course");
    projectPoll().then((key) => {
      expectFigure("responses", 0);
      for (const q1 of "AABAB") cy.task("answerAsStudent", { key, about: POLL, answers: { q1 } });
    });
    expectFigure("responses", 5);
    get("bar-count").should((counts) => expect([...counts].map((count) => count.textContent)).to.eql(["3", "2"]));
    inspect("projector-view");
    get("command-leave").click();
    get("activity").should("contain", POLL);
    get("participation-in-class").should("contain", "83%");
    inspect("join-code");
  });
});
