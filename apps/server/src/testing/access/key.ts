import { ADMINISTRATOR } from "./roles";

export const procedures = {
  "key.list": { allowed: ADMINISTRATOR },
  "key.create": { allowed: ADMINISTRATOR, input: () => ({ name: "Moodle" }) },
  "key.revoke": { allowed: ADMINISTRATOR, input: () => ({ key: "tlk_0" }), refusal: "NOT_FOUND" },
};
