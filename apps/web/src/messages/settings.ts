import { defineMessages } from "./define-messages";

export const settings = defineMessages({ en: {}, zh: {} });
