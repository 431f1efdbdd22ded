import { expectAccessible } from "../../steps/accessibility";
import { expectPath, get } from "../../steps/page";

function enterAs(role: string, home: string): void {
  cy.visit("/sign-in");
  get(`enter-as-${role}`).click();
  expectPath(home);
}

/** Waits for the parts that show that the page has its data, since axe would pass an empty one. */
function inspect(...parts: string[]): void {
  for (const part of parts) get(part).should("exist");
  get("loading").should("not.exist");
  get("failed").should("not.exist");
  get("simulated").should("be.visible").and("contain", "Simulated college");
  expectAccessible();
}

describe("The demo, labelled as simulated and passing axe on every page,", () => {
  it("lets in a teacher with one click", () => {
    cy.visit("/sign-in");
    inspect("enter-as-teacher");
    enterAs("teacher", "/trajectory");
    inspect("forecast-tool-use", "timeline", "keyword-map", "sitting");
    get("nav-self-assessment").click();
    inspect("progress");
    get("view-earlier").click();
    inspect("self-assessment");
  });

  it("lets in an observer with one click", () => {
    enterAs("observer", "/observations");
    inspect("progress");
    get("view-earlier").click();
    inspect("observation");
  });

  it("lets in a head with one click", () => {
    enterAs("head", "/cohorts");
    get("teacher-list").find("a[href^='/teachers/']").first().click();
    inspect("forecast-tool-use", "timeline", "keyword-map", "sitting");
    get("nav-people").should("not.exist");
  });

  it("lets in an administrator with one click", () => {
    enterAs("administrator", "/cohorts");
    inspect("heat-map", "activity", "teacher-list");
    get("nav-people").click();
    inspect("person");
    get("nav-data").click();
    inspect("import-drop", "scoring-device");
    get("nav-settings").click();
    inspect("save-settings");
  });
});
