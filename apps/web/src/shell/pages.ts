import type { Role } from "@teachline/domain/roles";

/** The navigation, in order. Someone's home is the first page that they may open. */
const PAGES = [
  { id: "cohorts", roles: ["head", "administrator"] },
  { id: "trajectory", roles: ["teacher"] },
  { id: "self-assessment", roles: ["teacher"] },
  { id: "observations", roles: ["observer"] },
  { id: "people", roles: ["administrator"] },
  { id: "data", roles: ["administrator"] },
  { id: "settings", roles: ["administrator"] },
] as const;

export type PageId = (typeof PAGES)[number]["id"];

export function pagesFor(roles: readonly Role[]): PageId[] {
  return PAGES.filter((page) => page.roles.some((role) => roles.includes(role))).map(({ id }) => id);
}

/** The page of the navigation that a path lies under. A teacher's page is reached from Cohorts. */
export function pageAt(pathname: string): PageId | undefined {
  const section = pathname.split("/")[1];
  return section === "teachers" ? "cohorts" : PAGES.find(({ id }) => id === section)?.id;
}
