import type { Tool } from "./tool";
import { googleForms } from "./tools/google-forms";
import { limesurvey } from "./tools/limesurvey";
import { microsoftForms } from "./tools/microsoft-forms";
import { plainTable } from "./tools/plain-table";
import { qualtrics } from "./tools/qualtrics";
import { wenjuanxing } from "./tools/wenjuanxing";

/** Those with the most distinctive headers first. */
export const TOOLS: Tool[] = [wenjuanxing, qualtrics, limesurvey, microsoftForms, googleForms, plainTable];
