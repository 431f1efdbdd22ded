import { PEOPLE } from "../../college";
import { choice, loseNextAnswer, submitButton } from "../../steps/form";
import { expectPath, get, testId } from "../../steps/page";
import { signOut, visitAs } from "../../steps/session";
import { openFromCohorts, sittings } from "../../steps/trajectory";

describe("A teacher's self-assessment", () => {
  it("is sent in Chinese, and their head sees that it happened but no answer until it is shared", () => {
    const teacher = PEOPLE.selfAssessing;
    const openAsHead = (): void => {
      visitAs(PEOPLE.head, "/cohorts");
      openFromCohorts(teacher);
    };
    visitAs(teacher, "/trajectory");
    get("no-levels").should("exist");
    get("switch-language").click();
    get("no-levels").find("a").click();
    cy.contains("您的答案仅自己可见");
    submitButton().click();
    cy.contains("[role=alert]", "请至少填写一项");
    get("item-learning-platform").contains("label", "熟练且能灵活运用").click();
    get("item-ai-assistants").contains("label", "有人帮助能做到").click();
    get("progress").should("have.text", "已填 2 项，共 30 项");
    submitButton().should("have.text", "提交自评").click();

    get("to-trajectory").click();
    expectPath("/trajectory");
    get("level-tool-use").should("have.attr", "data-value");
    sittings("self").should("contain", "4 / 5").and("contain", "2 / 5");
    get("switch-language").click();
    signOut();

    openAsHead();
    get("level-tool-use").should("have.attr", "data-value");
    sittings("self").find(testId("withheld")).should("contain", "2 answers are private");
    sittings("self").should("have.length", 1).and("not.contain", "/ 5");

    visitAs(teacher, "/self-assessment?view=earlier");
    get("self-assessment").find("input").should("not.be.checked").check();
    get("toast").should("contain", "can now read");
    openAsHead();
    sittings("self").should("contain", "4 / 5").and("contain", "2 / 5");
    get("withheld").should("not.exist");
  });

  it("replaces the one of the same day, even one that seemed not to be saved", () => {
    visitAs(PEOPLE.correcting, "/self-assessment");
    choice("learning-platform", 1).check();
    loseNextAnswer("selfAssessment.submit");
    submitButton().click();
    get("error").should("be.visible");

    cy.reload();
    get("replaces-today").should("exist");
    choice("learning-platform", 1).should("be.checked");
    choice("learning-platform", 3).check();
    submitButton().click();
    get("conflict").contains("button", "Submit this version").click();
    get("to-trajectory").click();
    expectPath("/trajectory");
    sittings("self").should("have.length", 1).and("contain", "3 / 5").and("not.contain", "1 / 5");
  });
});
