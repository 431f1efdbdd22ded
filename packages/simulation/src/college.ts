import type { Day } from "@teachline/domain/calendar";
import type { GivenRating } from "@teachline/domain/evidence";
import type { Role } from "@teachline/domain/roles";
import type { Competence } from "./competence";
import type { Traits } from "./traits";

export type SimulatedPerson = {
  staffId: string;
  name: string;
  /** A path such as "Engineering > Mechatronics". Empty for someone who belongs to the college as a whole. */
  department: string;
  roles: Role[];
  attributes: Record<string, string>;
};

/** `rater` is the staff id of the observer or interviewer, and empty for the other sources. */
export type SimulatedRating = GivenRating & { staffId: string };

export type SimulatedLog = { staffId: string; time: Date; action: string };

export type HiddenTeacher = {
  staffId: string;
  competence: Competence;
  selfBias: number;
  /** The chance that a sitting which is due takes place. */
  participation: number;
  /** Their habit of using the learning platform, as a multiple of the average teacher's. */
  platformUse: number;
};

/** `severity` is how many points lower than the average observer they rate. */
export type HiddenObserver = { staffId: string; severity: number };

/** The causes of the evidence. A method that is being measured must not look at them. */
export type World = {
  from: Day;
  to: Day;
  traits: Traits;
  teachers: HiddenTeacher[];
  observers: HiddenObserver[];
  /** The keywords from which self-assessments and observations draw their items. */
  forms: { self: string[]; observation: string[] };
};

export type SimulatedCollege = {
  people: SimulatedPerson[];
  ratings: SimulatedRating[];
  logs: SimulatedLog[];
  /** A teacher's true level in a keyword or in a dimension of any framework. Days after the last are allowed. */
  truth(staffId: string, target: string, day: Day): number;
  world: World;
};
