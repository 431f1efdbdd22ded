import { PASSWORD, type Person } from "../college";
import { expectPath, get } from "./page";

/** Skips the sign-in page, which the first-run journey covers. */
export function visitAs(person: Person, path: string): void {
  cy.request("POST", "/trpc/session.signIn", { identifier: person.staffId, password: PASSWORD });
  cy.visit(path);
}

export const PHONE = { viewportWidth: 375, viewportHeight: 740 };

export function signOut(): void {
  get("sign-out").click();
  expectPath("/sign-in");
  get("identifier").should("be.visible");
}
