import { ADMINISTRATOR, CLASS_SIZE, MARKUP, PEOPLE } from "../../college";
import { inspect } from "../../steps/accessibility";
import { expectTextInDownloads } from "../../steps/download";
import { confirm, expectFigure, expectPlainText, get, testId } from "../../steps/page";
import { visitAs } from "../../steps/session";
import type { StudentAnswer } from "../../tasks/answer-as-student";

const { nursingHead: HEAD, rated: RATED, unrated: UNRATED } = PEOPLE;
const FLAGGED = "Write to me at student@example.edu";
const PHONE_NUMBER = "13800000000";
const MASKED = `More examples would help: ${PHONE_NUMBER}`;
/** Five students give a mean of 3 out of 4. */
const ANSWERS: StudentAnswer["answers"][] = [
  { "taking-part": 4, helped: MARKUP },
  { "taking-part": 4, helped: FLAGGED },
  { "taking-part": 3, helped: MASKED },
  { "taking-part": 2 },
  { "taking-part": 2 },
];

// One story in steps: each goes on from the page where the one before it ended.
describe("A head's term", { testIsolation: false }, () => {
  let codes: string[] = [];
  let campaignPath = "";

  it("makes a form for every row of the teaching table with one campaign", () => {
    visitAs(HEAD, "/campaigns");
    inspect("new-campaign");
    get("new-campaign").click();
    get("campaign-preview").should("contain", "2 forms");
    inspect("instrument-select");
    get("create-campaign").click();
    get("campaign-form").should("have.length", 2);
    expectPlainText(get("campaign-form"), RATED.name);
    inspect("response-rate");
    cy.location("pathname").then((path) => {
      campaignPath = path;
    });
  });

  it("is warned of a loopback address before getting a code for each student", () => {
    get("open-codes").click();
    cy.location("pathname").should("match", /codes$/);
    inspect("address-loopback");
    get("code-slip").should("not.exist");
    get("continue-anyway").click();
    get("code-slip")
      .should("have.length", CLASS_SIZE)
      .then((slips) => {
        codes = [...slips].map(({ dataset }) => dataset.code ?? "");
      });
    inspect("print-codes");
  });

  it("watches the answers arrive without a reload, and closes the campaign", () => {
    cy.visit(campaignPath);
    expectFigure("answered", 0);
    for (const [index, answers] of ANSWERS.entries()) {
      cy.task("answerAsStudent", { key: codes[index], about: "Anatomy", answers });
      if (index > 0) cy.task("answerAsStudent", { key: codes[index], about: "Hygiene", answers: { equipment: 0 } });
    }
    expectFigure("answered", 9);
    expectFigure("response-rate", 75);
    get("close-campaign").click();
    inspect("confirm");
    confirm();
    get("campaign-status").should("have.attr", "data-status", "closed");
    inspect("open-report");
  });

  it("reads the ratings of five students, nothing of four, and no comment yet", () => {
    get("open-report").click();
    expectFigure("feedback-overall", 75);
    get("feedback-responses").should("have.text", "5");
    get("feedback-comment").should("not.exist");
    get("nav-moderation").should("not.exist");
    expectPlainText(get("feedback-teachers"), RATED.name);
    inspect("feedback-items");
    expectTextInDownloads(() => get("feedback-teachers"), "feedback-teachers", RATED.name);

    visitAs(UNRATED, "/feedback");
    inspect("feedback-too-few");
    get("feedback-overall").should("not.exist");
  });

  it("is made a moderator, withholds one comment, confirms the mask on another and releases the rest", () => {
    visitAs(ADMINISTRATOR, "/moderation");
    get("appoint").click();
    get("appoint-person").select(`${HEAD.name} · ${HEAD.staffId}`);
    get("appoint-unit")
      .contains("option", "Nursing")
      .then((unit) => get("appoint-unit").select(String(unit.val())));
    inspect("appoint-confirm");
    get("appoint-confirm").click();
    get("toast").should("contain", HEAD.name);

    visitAs(HEAD, "/moderation");
    get("moderation-comment").should("have.length", 3);
    get("moderation-unchecked").should("not.exist");
    expectPlainText(get("moderation-comment").last(), MARKUP);
    inspect("release-unflagged");
    cy.contains(testId("moderation-comment"), FLAGGED).find(testId("comment-withhold")).click();
    get("moderation-comment").should("have.length", 2);

    get("moderation-status-masks").click();
    get("moderation-comment").should("have.length", 1).and("contain", MASKED);
    get("mask").should("have.text", PHONE_NUMBER).click();
    get("mask").should("have.attr", "aria-pressed", "false").click();
    inspect("confirm-masks");
    get("confirm-masks").click();
    get("moderation-comment").should("not.exist");

    get("moderation-status-waiting").click();
    get("moderation-comment").should("have.length", 1);
    get("release-unflagged").click();
    inspect("confirm");
    confirm();
    get("moderation-comment").should("not.exist");
  });

  it("lets the teacher read their ratings and the released comments, masked and as text, and print their report", () => {
    visitAs(RATED, "/feedback");
    expectFigure("feedback-overall", 75);
    expectPlainText(get("feedback-comment").should("have.length", 2), MARKUP);
    get("feedback-comment").should("contain.text", MASKED.replace(PHONE_NUMBER, "███"));
    cy.get("main").should("not.contain.text", PHONE_NUMBER);
    inspect("feedback-items");
    expectTextInDownloads(() => get("feedback-comments"), "feedback-comments", MARKUP);

    get("nav-reports").click();
    inspect("own-report");
    get("own-report").click();
    cy.location("pathname").should("contain", "/reports/teacher/");
    get("report-term").select(0);
    get("report-feedback").should("contain", "75");
    expectPlainText(get("report"), RATED.name);
    inspect("report-levels");
    cy.window().then((page) => cy.stub(page, "print").as("print"));
    get("print").click();
    cy.get("@print").should("have.been.calledOnce");
  });

  it("assigns a visit to each teacher from the teaching table, and no more on a second try", () => {
    visitAs(HEAD, "/observations");
    get("assign").click();
    get("instrument-select").should("not.have.value", "");
    cy.get("[name=double]").clear().type("0");
    inspect("preview");
    get("preview").click();
    get("loads").should("contain", PEOPLE.nursingObserver.name);
    inspect("plan");
    get("confirm-assign").click();
    get("total-open").should("have.text", "2");
    get("total-overdue").should("have.text", "0");
    expectPlainText(get("assignments").should("contain", UNRATED.name), RATED.name);
    inspect("change");

    get("assign").click();
    get("instrument-select").should("not.have.value", "");
    get("preview").click();
    get("loads")
      .find("tbody tr")
      .children()
      .then((cells) => expect([...cells].slice(1).map((cell) => cell.textContent)).to.eql(["2", "0", "2"]));

    visitAs(PEOPLE.nursingObserver, "/observations");
    cy.get(testId("assignment")).should("have.length", 2).and("contain", "Anatomy").and("contain", "Hygiene");
  });
});
