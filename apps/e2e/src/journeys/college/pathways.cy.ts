import { ADMINISTRATOR } from "../../college";
import { inspect } from "../../steps/accessibility";
import { get, testId } from "../../steps/page";
import { visitAs } from "../../steps/session";

/** Growth is high only where support is high and turnover is low. College M has no turnover. */
const CASES = [
  "college,support,turnover,growth",
  "College A,4.6,3,0.95",
  "College B,4.8,4,0.9",
  "College C,4.5,2,0.95",
  "College D,4.7,22,0.2",
  "College E,4.4,25,0.15",
  "College F,4.9,24,0.2",
  "College G,1.4,3,0.2",
  "College H,1.2,5,0.15",
  "College I,1.5,2,0.2",
  "College J,1.3,23,0.1",
  "College K,1.1,26,0.05",
  "College L,1.6,21,0.1",
  "College M,3.2,,0.6",
];
const PATH = "Cases with high support and low turnover tend to have high growth.";

function dropCases(rows: string[]): void {
  get("import-drop").selectFile(
    { contents: Cypress.Buffer.from(rows.join("\n")), fileName: "Colleges.csv" },
    { action: "drag-drop" },
  );
}

function expectOnlyPath(): void {
  get("paths-present").find(testId("path")).should("have.length", 1).and("contain", PATH);
}

function call(procedure: string, secret: string, body: object): Cypress.Chainable<Cypress.Response<unknown>> {
  return cy.request({
    method: "POST",
    url: `/trpc/${procedure}`,
    auth: { bearer: secret },
    body,
    failOnStatusCode: false,
  });
}

describe("An administrator", () => {
  it("takes a table of cases past its faults and through the four steps to a path, saves it and reopens it", () => {
    visitAs(ADMINISTRATOR, "/pathways");
    get("source-file").click();
    dropCases([...CASES, "Total,41.2,160,4.75"]);
    get("error").should("contain", "Total");
    inspect("import-drop");
    dropCases(CASES);

    get("outcome").select("growth");
    get("condition-c1").check();
    get("condition-c2").check();
    get("gaps").should("contain", "turnover").and("contain", "College M");
    inspect("leave-out");
    get("leave-out").click();
    get("gaps").should("not.exist");
    get("next-step").click();

    get("calibration-c2").within(() => {
      get("direction-falling").click();
      get("members").should("have.text", "6 of 12 count as having low turnover.");
    });
    inspect("members");
    get("next-step").click();

    get("effect").should("contain", "1 of the 4 combinations seen passes, holding 3 of the 12 cases.");
    inspect("truth-table");
    get("next-step").click();

    expectOnlyPath();
    inspect("configuration-chart", "necessity", "xy-plot", "robustness");
    get("save-analysis").click();
    get("save-analysis").should("not.exist");

    // Without the browser's draft, what opens is what the server kept.
    cy.clearAllLocalStorage();
    cy.visit("/pathways");
    cy.contains(testId("analysis"), "Colleges").click();
    expectOnlyPath();
    get("save-analysis").should("not.exist");
  });

  it("makes a key with the text scope, with which a program finds entities and paths", () => {
    visitAs(ADMINISTRATOR, "/data?tab=feeds");
    get("create-key").click();
    get("key-name").type("Reports");
    get("scope-feed").uncheck();
    get("scope-text").check().closest("label").should("contain", "Pathways");
    inspect("confirm-create-key");
    get("confirm-create-key").click();
    inspect("text-secret");
    get("text-secret").then((field) => {
      const secret = String(field.val());
      const text = "教育部在北京召开了会议。";
      const table = { cases: ["a", "b"], columns: ["x", "y"].map((name) => ({ name, values: [0, 1] })) };
      get("key-copied").click();
      cy.contains(testId("feed"), "Reports").should("contain", "Text models and Pathways").and("not.contain", "Feeds");

      // The administrator's session would serve in the key's place.
      cy.clearAllCookies();
      call("text.entities", `${secret}0`, { text }).its("status").should("equal", 401);
      call("text.entities", secret, { text })
        .its("body.result.data.results.0.entities")
        .should("deep.include", { start: 0, end: 3, type: "ORG", text: "教育部" });
      call("pathway.analyse", secret, { table, outcome: "y" })
        .its("body.result.data.parsimonious.models.0.terms.0.term")
        .should("equal", "x");
    });
  });
});
