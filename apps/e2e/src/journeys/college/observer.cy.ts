import { MARKUP, PEOPLE } from "../../college";
import { inspect } from "../../steps/accessibility";
import { choice, pickTeacher, submitButton } from "../../steps/form";
import { expectPlainText, get, testId } from "../../steps/page";
import { PHONE, visitAs } from "../../steps/session";
import { sittings } from "../../steps/trajectory";
import type { LessonPlan } from "../../tasks/administer";

const { visitor: OBSERVER, visited: TEACHER } = PEOPLE;

describe("An observer on a phone", PHONE, () => {
  afterEach(() => cy.task("restoreNetwork"));

  it("scores an assigned lesson with timed notes while the connection is down, and it is stored once", () => {
    cy.task("assignLessons", { unit: "Farming", observer: OBSERVER } satisfies LessonPlan);
    visitAs(OBSERVER, "/observations");
    get("assignment").should("have.length", 1).and("contain", TEACHER.name).and("contain", "Soils");
    inspect("score");

    cy.task("cutEverything");
    get("score").click();
    get("start-clock").click();
    choice("smart-classroom", 4).check();
    choice("slide-design", 2).check();
    get("add-note").click();
    get("timed-note").find("textarea").type(MARKUP);
    get("timed-note").find("input").type("{selectAll}12");
    inspect("clock");
    get("show-notes").click();
    submitButton().click();
    inspect("waiting");
    get("assignment").should("not.exist");

    cy.task("restoreNetwork");
    get("saved").find("a").click();
    expectPlainText(get("timed-notes").should("contain", "12"), MARKUP);
    inspect("withdraw");

    visitAs(TEACHER, "/trajectory");
    sittings("observation").should("have.length", 1).and("contain", "4 / 5").and("contain", "2 / 5");
  });

  it("takes an interview from notes to keywords, which are evidence only once confirmed", () => {
    const interviews = `${testId("sitting")}[data-source=interview]`;
    visitAs(OBSERVER, "/interviews");
    inspect("new-interview");
    get("new-interview").click();
    pickTeacher(TEACHER);
    get("notes").type("Makes a screencast each week. 也在建设题库。");
    inspect("who-sees");
    get("save-interview").click();
    inspect("keyword-screencasting", "keyword-question-banks");

    cy.location("pathname").then((interview) => {
      visitAs(TEACHER, "/trajectory");
      inspect("live-status");
      cy.get(interviews).should("not.exist");
      visitAs(OBSERVER, interview);
    });
    get("rate-screencasting-4").check();
    get("confirm-interview").click();
    get("confirmed-ratings").should("contain", "Screencasting").and("not.contain", "Question banks");
    inspect();

    visitAs(TEACHER, "/trajectory");
    cy.get(interviews).should("have.length", 1).and("contain", "Screencasting").and("contain", "4 / 5");
  });
});
