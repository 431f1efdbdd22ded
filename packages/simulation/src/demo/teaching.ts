import { seededRandom } from "@teachline/stats/random";
import type { SimulatedPerson } from "../college";
import { DEMO_DEPARTMENTS } from "./departments";

export type SimulatedPair = { staffId: string; course: string; className: string; classSize: number };

const COURSES: Record<string, string[]> = {
  Mechatronics: ["PLC programming", "Sensors and actuators", "Technical drawing", "Industrial robots", "Hydraulics"],
  Automotive: ["Engine diagnostics", "Electric drives", "Chassis and brakes", "Vehicle electronics", "Workshop safety"],
  Computing: ["Networks", "Web development", "Databases", "Operating systems", "Information security"],
  "Accounting and Trade": ["Bookkeeping", "Cost accounting", "Online retail", "Taxation", "Business writing"],
  "Digital Media": ["Video editing", "Typography", "3D modelling", "Photography", "Interaction design"],
  Nursing: ["Basic nursing", "Anatomy", "Care of the elderly", "First aid", "Pharmacology"],
  Hospitality: ["Front office", "Food service", "Event planning", "Tour guiding", "Housekeeping"],
  "Early Years": ["Child development", "Play and learning", "Music for children", "Child health", "Storytelling"],
};
const COURSES_PER_CLASS = 5;
const CLASSES_PER_TEACHER = 2;
const SEED = 1800;

/** One term's teaching table: each teacher takes two classes, and each department has one class of four students. */
export function demoTeaching(people: SimulatedPerson[]): SimulatedPair[] {
  const random = seededRandom(SEED);
  return DEMO_DEPARTMENTS.flatMap(({ name }) => {
    const teachers = people.filter(({ department, roles }) => department.endsWith(name) && roles.includes("teacher"));
    const classCount = Math.ceil((teachers.length * CLASSES_PER_TEACHER) / COURSES_PER_CLASS);
    const sizes = Array.from({ length: classCount }, (_, index) =>
      index === classCount - 1 ? 4 : 18 + random.integer(15),
    );
    return Array.from({ length: teachers.length * CLASSES_PER_TEACHER }, (_, slot) => {
      const classIndex = Math.floor(slot / COURSES_PER_CLASS);
      return {
        staffId: teachers[slot % teachers.length]?.staffId ?? "",
        course: COURSES[name]?.[slot % COURSES_PER_CLASS] ?? name,
        className: `${name} ${String.fromCharCode(65 + classIndex)}`,
        classSize: sizes[classIndex] ?? 0,
      };
    });
  });
}
