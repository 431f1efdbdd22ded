import { ADMINISTRATOR } from "./roles";

export async function prepare({ visitors: { administrator } }) {
  return { key: (await administrator.mutation("key.create", { name: "Canvas" })).key };
}

export const procedures = {
  "key.list": { allowed: ADMINISTRATOR },
  "key.create": { allowed: ADMINISTRATOR, input: () => ({ name: "Moodle" }) },
  "key.revoke": { allowed: ADMINISTRATOR, input: ({ key }) => ({ key }) },
};
