import { defineMessages } from "./define-messages";

export const forms = defineMessages({ en: {}, zh: {} });
