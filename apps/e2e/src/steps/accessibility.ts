import type Axe from "axe-core";
import { get } from "./page";

/** Waits for the parts that show that the page has its data, since axe would pass an empty one. */
export function inspect(...parts: string[]): void {
  for (const part of parts) get(part).should("exist");
  get("loading").should("not.exist");
  get("failed").should("not.exist");
  cy.document().should(({ documentElement: page }) =>
    expect(page.scrollWidth, "page width").to.be.at.most(page.clientWidth),
  );
  expectAccessible();
}

export function expectAccessible(): void {
  cy.readFile("node_modules/axe-core/axe.min.js", { log: false }).then((source) =>
    cy.window({ log: false }).then({ timeout: 90_000 }, async (page) => {
      // Contrast is judged at rest: a row of a live feed may be fading in just now.
      page.document.head.insertAdjacentHTML(
        "beforeend",
        "<style>* { transition: none !important; animation: none !important }</style>",
      );
      if (!("axe" in page)) page.eval(source);
      const { violations, passes } = await (page as unknown as { axe: typeof Axe }).axe.run({
        resultTypes: ["violations"],
      });
      const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      expect(passes.length, "rules that axe passed").to.be.above(0);
      expect(found.join("\n"), `violations on ${page.location.pathname}`).to.equal("");
    }),
  );
}
