import { ADMINISTRATOR } from "../../college";
import { inspect } from "../../steps/accessibility";
import { confirm, get } from "../../steps/page";
import { visitAs } from "../../steps/session";

const TITLE = "Lab survey";
const FOLLOW_UP = "What was your part?";

function expectSkipLogic(): void {
  get("preview").should("contain", "Did you work in a group?").and("not.contain", FOLLOW_UP);
  get("preview").contains("label", "Yes").click();
  get("preview").should("contain", FOLLOW_UP);
  get("preview").contains("label", "No").click();
  get("preview").should("not.contain", FOLLOW_UP);
}

describe("An administrator", () => {
  it("writes an instrument with skip logic and publishes it, which freezes it and offers it to campaigns", () => {
    visitAs(ADMINISTRATOR, "/instruments");
    inspect("new-instrument");
    get("new-instrument").click();
    get("new-title").type(TITLE);
    get("new-kind").select("feedback");
    inspect("create");
    get("create").click();

    get("item-heading").click();
    get("item-text").type("The lab software was easy to use.");
    get("add-single").click();
    get("option-text").eq(0).type("Yes");
    get("option-text").eq(1).type("No");
    get("item-text").type("Did you work in a group?");
    get("add-text").click();
    get("item-text").should("have.value", "").type(FOLLOW_UP);
    get("show-if").select(2);
    get("show-if-answer").first().check();
    get("save-status").should("have.attr", "data-status", "saved");
    inspect("preview");

    get("publish").click();
    inspect("confirm");
    confirm();
    get("standing").should("exist");
    cy.reload();
    expectSkipLogic();
    get("item-text").should("not.exist");
    inspect("edit-instrument");

    cy.visit("/campaigns/new");
    get("instrument-select").should("contain", TITLE);
  });
});
