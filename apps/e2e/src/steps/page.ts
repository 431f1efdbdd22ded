export type Elements = Cypress.Chainable<JQuery>;

export function testId(id: string): string {
  return `[data-testid="${id}"]`;
}

export function get(id: string): Elements {
  return cy.get(testId(id));
}

/** Opens a link that names the product's own address, which the browser reaches through the relay. */
export function visitLink(link: string): void {
  const { pathname, search } = new URL(link);
  cy.visit(pathname + search);
}

export function expectPath(path: string): void {
  cy.location("pathname").should("equal", path);
}
