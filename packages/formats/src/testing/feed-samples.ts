import { CALIPER_VERSION } from "../feeds/caliper/read-envelope";
import { VOIDED } from "../feeds/xapi/statement";

export const TIME = "2026-03-05T09:30:00.000Z";

export const uuid = (serial) => `00000000-0000-4000-a000-${String(serial).padStart(12, "0")}`;
export const account = (name) => ({ account: { homePage: "https://lms.example.org", name } });

/** By default, 007 creates a quiz. */
export const statement = (more = {}) => ({
  actor: account("007"),
  verb: { id: "http://activitystrea.ms/schema/1.0/create" },
  object: {
    id: "https://lms.example.org/quiz/1",
    definition: { type: "http://adlnet.gov/expapi/activities/assessment" },
  },
  timestamp: TIME,
  ...more,
});

export const voiding = (id, more = {}) =>
  statement({ verb: { id: VOIDED }, object: { objectType: "StatementRef", id }, ...more });

export const canvasUser = (id, fields) => ({
  id: `urn:instructure:canvas:user:${id}`,
  type: "Person",
  ...(fields && { extensions: { "com.instructure.canvas": fields } }),
});

/** By default, an instructor creates an assignment. */
export const canvasEvent = (serial, more = {}) => ({
  id: `urn:uuid:${uuid(serial)}`,
  type: "Event",
  actor: canvasUser("21070000000000001"),
  action: "Created",
  object: { id: "urn:instructure:canvas:assignment:21070000000000371", type: "AssignableDigitalResource" },
  eventTime: TIME,
  membership: { id: "urn:example:membership", type: "Membership", roles: ["Instructor"] },
  extensions: { "com.instructure.canvas": { client_ip: "203.0.113.77" } },
  ...more,
});

export const canvasGrade = (serial, student, more = {}) =>
  canvasEvent(serial, {
    type: "GradeEvent",
    action: "Graded",
    object: { id: "urn:instructure:canvas:submission:5", type: "Attempt", assignee: canvasUser(student) },
    ...more,
  });

export const envelope = (...data) => ({
  sensor: "https://canvas.example.org",
  sendTime: TIME,
  dataVersion: CALIPER_VERSION,
  data,
});

/** A copy with the value at one of its paths replaced. */
export function mutated(value, choice, replacement) {
  const copy = structuredClone(value);
  const places = [];
  (function visit(node) {
    for (const name of Object.keys(node)) {
      places.push([node, name]);
      if (node[name] && typeof node[name] === "object") visit(node[name]);
    }
  })(copy);
  const [node, name] = places[choice % places.length];
  node[name] = replacement;
  return JSON.parse(JSON.stringify(copy));
}
