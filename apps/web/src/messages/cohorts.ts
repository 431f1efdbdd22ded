import { defineMessages } from "./define-messages";

export const cohorts = defineMessages({ en: {}, zh: {} });
