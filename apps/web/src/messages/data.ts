import { defineMessages } from "./define-messages";

export const data = defineMessages({ en: {}, zh: {} });
