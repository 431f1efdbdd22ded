import type { Instrument } from "@teachline/domain/instrument";
import { ACCESSIBLE_MATERIALS } from "./built-in/accessible-materials";
import { ACCOUNT_SECURITY } from "./built-in/account-security";
import { AI_ASSISTANTS } from "./built-in/ai-assistants";
import { COPYRIGHT_AND_LICENSING } from "./built-in/copyright-and-licensing";
import { DATA_PRIVACY } from "./built-in/data-privacy";
import { FORMATIVE_ASSESSMENT } from "./built-in/formative-assessment";

/** Kept out of the domain package, which browsers load, because they hold their keys. To change one, raise its version. */
export const BUILT_IN_QUIZZES: Instrument[] = [
  DATA_PRIVACY,
  ACCOUNT_SECURITY,
  COPYRIGHT_AND_LICENSING,
  ACCESSIBLE_MATERIALS,
  FORMATIVE_ASSESSMENT,
  AI_ASSISTANTS,
];
