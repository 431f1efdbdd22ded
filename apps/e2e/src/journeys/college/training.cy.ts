import { ADMINISTRATOR, PEOPLE } from "../../college";
import { inspect } from "../../steps/accessibility";
import { get, testId } from "../../steps/page";
import { visitAs } from "../../steps/session";

const COURSE = testId("entry-first-videos");
const CATALOGUE = "/training?view=catalogue&search=first-videos";

function submit(values: Record<string, string>): void {
  for (const [name, value] of Object.entries(values)) cy.get(`dialog[open] [name="${name}"]`).type(value);
  cy.get(`dialog[open] ${testId("submit")}`).click();
  cy.get("dialog[open]").should("not.exist");
}

describe("training", () => {
  it("a teacher sets a goal, takes a run's last seat, and gets its hours once attendance is recorded", () => {
    visitAs(ADMINISTRATOR, CATALOGUE);
    cy.get(`${COURSE} ${testId("add-run")}`).click();
    cy.request("/trpc/session.current").then(({ body }) => {
      const { today } = body.result.data;
      submit({ startsOn: today, endsOn: today, seats: "1" });
    });

    visitAs(PEOPLE.busy, "/training");
    get("add-goal").click();
    submit({ level: "90" });
    get("goal-tool-use").should("contain.text", "Private");
    inspect("what-next", "training-record");
    cy.visit(CATALOGUE);
    cy.get(`${COURSE} ${testId("enrol")}`).click();
    get("open-run").should("contain.text", "Enrolled").and("contain.text", "Full");

    visitAs(ADMINISTRATOR, "/training?view=runs");
    get("runs").contains("a", "Your first teaching videos").click();
    get("select-all").check();
    get("mark-completed").click();
    inspect("status-completed");
    get("view-effects").click();
    inspect("too-early");

    visitAs(PEOPLE.busy, "/training");
    get("yearly-hours").should("contain.text", "8 hours");
  });
});
