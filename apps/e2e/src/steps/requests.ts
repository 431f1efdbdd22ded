/** Well over the rest that a live page takes between two fetches. */
const QUIET_MS = 1000;

/** Call it before the visit. What it returns waits until the page has stopped asking the server for anything. */
export function watchRequests(): () => void {
  let [pending, answeredAt] = [0, 0];
  cy.intercept("GET", "/trpc/**", (request) => {
    pending++;
    request.on("after:response", () => {
      pending--;
      answeredAt = Date.now();
    });
  });
  return () => {
    cy.wrap(null).should(() => {
      expect(pending, "requests under way").to.equal(0);
      expect(Date.now() - answeredAt, "ms since the last answer").to.be.above(QUIET_MS);
    });
  };
}
