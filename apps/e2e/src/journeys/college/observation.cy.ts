import { PEOPLE, type Person } from "../../college";
import { expectAccessible } from "../../steps/accessibility";
import { choice, loseNextAnswer, submitButton } from "../../steps/form";
import { type Elements, get } from "../../steps/page";
import { signOut, visitAs } from "../../steps/session";
import { sittings } from "../../steps/trajectory";

const NOTE = "Clear <b>demonstration</b> & good pace";

function pick(teacher: Person): void {
  cy.get("[role=combobox]").type(teacher.staffId);
  cy.get("[role=option]").should("have.length", 1).and("contain", teacher.name);
  cy.get("[role=combobox]").type("{enter}");
  cy.get("[role=combobox]").should("have.value", teacher.name);
}

function sheetsOf(teacher: Person): Elements {
  return get("observation").filter(`:contains("${teacher.name}")`);
}

function openMyObservations(): void {
  get("saved").contains("a", "My observations").click();
}

describe("An observer on a phone", { viewportWidth: 375, viewportHeight: 740 }, () => {
  beforeEach(() => {
    // Browsers withhold this on a plain http address, which is how a college's network often serves.
    cy.on("window:before:load", (page) => Object.defineProperty(page.crypto, "randomUUID", { value: undefined }));
    visitAs(PEOPLE.observer, "/observations");
  });

  it("fills in a sheet across a reload, saves it once, and withdraws it", () => {
    const teacher = PEOPLE.observed;
    pick(teacher);
    cy.get("input[type=date]").type("2026-04-20");
    choice("smart-classroom", null).should("be.checked");
    choice("smart-classroom", 4).check();
    choice("slide-design", 2).check();
    choice("active-engagement", 5).check();
    choice("slide-design", null).check();
    cy.get("textarea").type(NOTE);

    cy.reload();
    get("progress").should("have.text", "2 of 12 answered");
    cy.document().should(({ documentElement: page }) => expect(page.scrollWidth).to.be.at.most(page.clientWidth));
    expectAccessible();
    submitButton().then(([button]) => {
      button?.click();
      button?.click();
    });
    get("saved").should("contain", teacher.name).and("contain", "20 Apr 2026");
    openMyObservations();
    sheetsOf(teacher).should("have.length", 1).and("contain", "2 items scored");

    visitAs(teacher, "/trajectory");
    sittings("observation").should("have.length", 2).first().should("contain", NOTE);

    visitAs(PEOPLE.observer, "/observations?view=earlier");
    sheetsOf(teacher).find("summary").click();
    sheetsOf(teacher).should("contain", "Annotates or zooms in on key points").contains("button", "Withdraw").click();
    cy.get("dialog[open]").should("contain", teacher.name).contains("button", "Withdraw").click();
    sheetsOf(teacher).find("summary").should("contain", "Withdrawn");

    visitAs(teacher, "/trajectory");
    sittings("observation").should("have.length", 1).and("not.contain", NOTE);
  });

  it("retries a save whose answer was lost, and replaces one that was changed in the meantime", () => {
    const teacher = PEOPLE.observedOffline;
    const failToSave = (): void => {
      pick(teacher);
      choice("smart-classroom", 3).check();
      loseNextAnswer("observation.record");
      submitButton().click();
      get("error").should("contain", "Everything you entered is still here");
    };
    failToSave();
    submitButton().click();
    get("saved").contains("button", "Observe another lesson").click();
    get("progress").should("have.text", "0 of 12 answered");

    failToSave();
    choice("slide-design", 4).check();
    submitButton().click();
    get("conflict").contains("button", "Replace it").click();
    openMyObservations();
    sheetsOf(teacher).should("have.length", 3);
    sheetsOf(teacher).eq(0).should("contain", "2 items").and("not.contain", "Withdrawn");
    sheetsOf(teacher).eq(1).should("contain", "1 item").and("contain", "Withdrawn");
    sheetsOf(teacher).eq(2).should("contain", "1 item").and("not.contain", "Withdrawn");
  });

  it("leaves no draft behind on a shared device", () => {
    const expectStored = (stored: boolean) =>
      cy.window().should((page) => {
        expect(JSON.stringify({ ...page.localStorage }).includes("Unsent note"), "draft stored").to.equal(stored);
      });
    cy.get("textarea").type("Unsent note");
    expectStored(true);
    signOut();
    expectStored(false);

    visitAs(PEOPLE.observer, "/observations");
    cy.get("textarea").should("have.value", "").type("Unsent note");
    expectStored(true);
    visitAs(PEOPLE.observed, "/self-assessment");
    get("progress").should("exist");
    expectStored(false);
  });
});
