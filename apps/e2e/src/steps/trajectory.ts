import type { Person } from "../college";
import { type Elements, get, testId } from "./page";

export function sittings(source: "self" | "observation"): Elements {
  return cy.get(`${testId("sitting")}[data-source="${source}"]`);
}

export function expectConnected(connected: boolean): void {
  get("live-status").should("have.attr", "data-connected", String(connected));
}

/** Opens a teacher's page from the list on Cohorts. */
export function openFromCohorts(teacher: Person): void {
  get("teacher-list").contains("a", teacher.name).click();
  cy.contains("h1", teacher.name);
}
