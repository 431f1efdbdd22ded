export const ROLES = ["teacher", "observer", "head", "administrator"] as const;
export type Role = (typeof ROLES)[number];
