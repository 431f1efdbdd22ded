import type Axe from "axe-core";

export function expectAccessible(): void {
  cy.readFile("node_modules/axe-core/axe.min.js", { log: false }).then((source) =>
    cy.window({ log: false }).then({ timeout: 90_000 }, async (page) => {
      // Contrast is judged at rest: a row of a live feed may be fading in just now.
      page.document.head.insertAdjacentHTML("beforeend", "<style>* { transition: none !important }</style>");
      page.eval(source);
      const { violations, passes } = await (page as unknown as { axe: typeof Axe }).axe.run({
        resultTypes: ["violations"],
      });
      const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      expect(passes.length, "rules that axe passed").to.be.above(0);
      expect(found.join("\n"), `violations on ${page.location.pathname}`).to.equal("");
    }),
  );
}
