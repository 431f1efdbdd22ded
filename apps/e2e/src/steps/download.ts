import { type Elements, testId } from "./page";

/** Downloads a table in both formats, and finds `text`, which looks like a formula, as text in each. */
export function expectTextInDownloads(table: () => Elements, fileStem: string, text: string): void {
  table().find(`button[data-testid$="-csv"]`).first().click();
  cy.readFile(`downloads/${fileStem}.csv`).should("contain", `"'${text}"`);
  table().find(`button[data-testid$="-xlsx"]`).first().click();
  cy.readFile(`downloads/${fileStem}.xlsx`, "latin1").should("match", /^PK/);
  cy.task<unknown[][]>("readWorkbook", `downloads/${fileStem}.xlsx`).then((rows) =>
    expect(rows.flat()).to.include(text),
  );
  cy.get(testId("download-failed")).should("not.exist");
}
