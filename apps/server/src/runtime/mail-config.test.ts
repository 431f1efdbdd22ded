import { expect, test } from "vitest";
import { readConfig } from "./config";
import { temporaryFolder } from "./testing/folders";

const read = (SMTP_URL, MAIL_FROM, flags = {}) => readConfig(flags, { SMTP_URL, MAIL_FROM }, temporaryFolder()).mail;

test("mail is off unless it is set up, and always in the demo", () => {
  expect(read("", "")).toBeUndefined();
  expect(read("smtp://127.0.0.1:25", "a@example.edu", { demo: true })).toBeUndefined();
});

test("the address gives the server, the login and the sender", () => {
  expect(read("smtps://me%40example.edu:p%2Fss@mail.example.edu", '"教务处, Teachline" <t@example.edu>')).toEqual({
    host: "mail.example.edu",
    port: 465,
    tls: "implicit",
    login: { user: "me@example.edu", pass: "p/ss" },
    from: { name: "教务处, Teachline", address: "t@example.edu" },
  });
});

test("a password leaves this machine only under TLS", () => {
  const urls = ["smtp://u:p@mail.example.edu", "smtp://u:p@[::1]:25", "smtp://mail.example.edu:25"];
  expect(urls.map((url) => read(url, "t@example.edu").tls)).toEqual(["required", "offered", "offered"]);
});

test.each([
  ["smtp://u:hush@mail.example.edu", "", "MAIL_FROM is not set"],
  ["", "t@example.edu", "SMTP_URL is not set"],
  ["mail.example.edu:25", "t@example.edu", "SMTP_URL must"],
  ["smtp://u:hush%@mail.example.edu", "t@example.edu", "SMTP_URL must"],
  ["smtp://u:12#hush@mail.example.edu", "t@example.edu", "SMTP_URL must"],
  ["smtp://mail.example.edu", "Teachline", "MAIL_FROM must"],
])("%j with %j is refused at start-up, without quoting the password", (url, from, reason) => {
  expect(() => read(url, from)).toThrow(reason);
  expect(() => read(url, from)).not.toThrow("hush");
});
