import { ADMINISTRATOR, PEOPLE } from "../../college";
import { inspect } from "../../steps/accessibility";
import { type Elements, get, testId } from "../../steps/page";
import { visitAs } from "../../steps/session";

const FILE_NAME = "ambiguous.csv";
const { staffId } = PEOPLE.imported;
/** No date tells the day from the month, and the last score is beyond its scale. */
const SCORES = [
  "staff_id,date,source,keyword,score,min,max",
  `${staffId},03/04/2026,assessment,tool-use,4,1,5`,
  `${staffId},05/04/2026,assessment,teaching-design,3,1,5`,
  `${staffId},05/04/2026,assessment,tool-use,9,1,5`,
].join("\n");

function dropScores(): void {
  get("import-drop").selectFile(
    { contents: Cypress.Buffer.from(SCORES), fileName: FILE_NAME },
    { action: "drag-drop" },
  );
}

function expectCounts(counts: Record<string, number>): void {
  for (const [name, count] of Object.entries(counts)) get(`import-${name}`).should("have.text", String(count));
}

function pastImport(): Elements {
  return cy.contains(testId("past-import"), FILE_NAME);
}

describe("An import", () => {
  it("asks what the file leaves open, previews, stores, remembers the answer and is undone", () => {
    visitAs(ADMINISTRATOR, "/data");
    dropScores();
    get("import-stop").should("contain", "03/04/2026");
    get("import-report").should("not.exist");
    inspect("import-sample");
    get("import-show-choice").click();
    get("import-dateOrder").should("have.focus").select("day-first");

    expectCounts({ added: 2, repeated: 0, refused: 1 });
    get("import-problem").should("have.length", 1).find("th").should("have.text", "4");
    get("download-bad-rows-csv").click();
    cy.readFile("downloads/ambiguous-refused.csv").should("contain", "tool-use,9,1,5").and("contain", "Row 4");
    get("import-columns").click();
    inspect("import-column-score");
    get("import-good-rows").click();
    get("import-report").should("have.attr", "data-outcome", "imported");
    inspect("import-next");

    dropScores();
    get("import-remembered").should("be.visible");
    expectCounts({ added: 0, repeated: 2 });

    get("tab-history").click();
    inspect("import-history");
    pastImport().find(testId("undo-import")).click();
    inspect("undoes");
    cy.get(`dialog[open] ${testId("submit")}`).click();
    pastImport().find(testId("undone")).should("be.visible");

    // The waiting preview is made again, and finds the rows gone.
    get("tab-import").click();
    expectCounts({ added: 2, repeated: 0 });
  });
});
