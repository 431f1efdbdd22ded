/** The parts of an xAPI 1.0.3 statement that are read once it has been checked. */

export const XAPI_VERSION = "1.0.3";
export const VOIDED = "http://adlnet.gov/expapi/verbs/voided";

export type Extensions = Record<string, unknown>;

export type Actor = {
  objectType?: "Agent" | "Group";
  name?: string;
  mbox?: string;
  mbox_sha1sum?: string;
  openid?: string;
  account?: { homePage: string; name: string };
  member?: Actor[];
};

export type Activity = { objectType?: "Activity"; id: string; definition?: { type?: string } };
export type StatementRef = { objectType: "StatementRef"; id: string };
export type SubStatement = Statement & { objectType: "SubStatement" };
export type Target = Activity | StatementRef | SubStatement | (Actor & { objectType: "Agent" | "Group" });

export type Context = {
  registration?: string;
  instructor?: Actor;
  team?: Actor;
  contextActivities?: Record<string, Activity | Activity[]>;
  revision?: string;
  platform?: string;
  language?: string;
  statement?: StatementRef;
  extensions?: Extensions;
};

export type Statement = {
  id?: string;
  actor: Actor;
  verb: { id: string };
  object: Target;
  result?: object;
  context?: Context;
  timestamp?: string;
  attachments?: { sha2: string; fileUrl?: string }[];
};

export const isActivity = (target: Target): target is Activity => (target.objectType ?? "Activity") === "Activity";
