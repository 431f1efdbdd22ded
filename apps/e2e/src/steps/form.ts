import type { Person } from "../college";
import { type Elements, get } from "./page";

/** The radio button of a point on an item's scale, or with null the one that leaves the item blank. */
export function choice(itemId: string, point: number | null): Elements {
  return get(`item-${itemId}`).find(`input[value="${point ?? ""}"]`);
}

export function pickTeacher(teacher: Person): void {
  cy.get("main [role=combobox]").type(teacher.staffId);
  cy.get("[role=option]").should("have.length", 1).and("contain", teacher.name);
  cy.get("main [role=combobox]").type("{enter}");
  cy.get("main [role=combobox]").should("have.value", teacher.name);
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
