import { get } from "./page";

export const POLL = "Which is larger?";

/** From a teacher's list of courses to the projector, showing an open poll between A and B. Yields the course's key. */
export function projectPoll(): Cypress.Chainable<string> {
  get("course").click();
  get("projector").click();
  get("command-quick").click();
  get("question-text").type(POLL);
  get("option-A").type("One third");
  get("option-B").type("Three tenths");
  get("open-now").click();
  get("projected-question").should("contain", POLL);
  return get("join-code").invoke("text");
}
