import { defineMessages } from "./define-messages";

export const trajectory = defineMessages({ en: {}, zh: {} });
