import { type Elements, get } from "./page";

/** The radio button of a point on an item's scale, or with null the one that leaves the item blank. */
export function choice(itemId: string, point: number | null): Elements {
  return get(`item-${itemId}`).find(`input[value="${point ?? ""}"]`);
}

export function submitButton(): Elements {
  return cy.get("main button[type=submit]");
}

/** The next call of a procedure is stored, but its answer never reaches the page. */
export function loseNextAnswer(procedure: string): void {
  cy.window().then((page) => {
    const send = page.fetch;
    page.fetch = async (url, options) => {
      const response = await send(url, options);
      if (!String(url).includes(procedure)) return response;
      page.fetch = send;
      throw new TypeError("Failed to fetch");
    };
  });
}
