const EVERYONE = ["teacher", "observer", "head", "administrator"];

export const procedures = {
  "instrument.offered": { allowed: EVERYONE, input: () => ({ kind: "self" }) },
  "instrument.read": { allowed: EVERYONE, input: () => ({ id: "self-assessment", version: 1 }) },
};
