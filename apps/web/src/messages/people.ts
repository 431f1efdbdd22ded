import { defineMessages } from "./define-messages";

export const people = defineMessages({ en: {}, zh: {} });
