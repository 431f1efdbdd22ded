import { expect, test } from "vitest";
import { OPERATOR } from "../access/actor";
import { movePerson } from "../people/move-person";
import { openCollege } from "../testing/open-college";
import { openMailServer } from "../testing/open-mail-server";
import { describeMail } from "./describe-mail";
import { createMailer } from "./mailer";
import { markRead } from "./mark-read";
import { remind } from "./remind";
import { sendDueMail } from "./send-due-mail";
import { sendTestMail } from "./send-test-mail";

const ADDRESSES = { publicUrl: "https://teachline.example.edu", listeningUrl: "http://127.0.0.1:3000" };
const ROSTER = `staff_id,name,email,role
A,Teacher A,a@example.org,teacher
B,Teacher B,b@example.org,teacher
C,Teacher C,c@example.org,teacher
N,No Address,,administrator
ADM,Administrator,admin@example.org,administrator`;
const TEXT = { en: "Please answer.", zh: "请作答。" };

async function open({ password, roster = ROSTER } = {}) {
  const college = await openCollege({ roster });
  const server = await openMailServer({ password });
  const mailer = (changes) => createMailer({ ...server.settings, ...changes });
  return {
    ...college,
    ...server,
    mailer,
    async tell(staffIds, more) {
      for (const staffId of staffIds) {
        const reminder = { personId: await college.id(staffId), text: TEXT, path: "/self-assessment", mail: true };
        await remind(college.context.db, [{ ...reminder, ...more }]);
      }
    },
    send: (changes) => sendDueMail(college.context, mailer(changes), ADDRESSES),
    wait: (time) =>
      college.rows(
        `update reminders set mail_at = mail_at - interval '${time}', created_at = created_at - interval '${time}'`,
      ),
    failures: async () => (await describeMail(college.context, OPERATOR, mailer(), ADDRESSES)).failures,
    recipients: () => server.received.flatMap((mail) => mail.recipients).sort(),
  };
}

test("a reminder is mailed once, as plain text in both languages with the public link", async () => {
  const { tell, send, received, wait } = await open();
  await tell(["A"]);
  await tell(["B"], { mail: false });
  expect(await send()).toBe(1);
  await wait("1 hour");
  expect(await send()).toBe(0);
  expect(received).toMatchObject([
    { recipients: ["a@example.org"], subject: "Please answer. | 请作答。", html: false },
  ]);
  expect(received[0].text).toContain("Please answer.\n请作答。\nhttps://teachline.example.edu/self-assessment\n");
});

test("thirty reminders for one person make one message", async () => {
  const { tell, send, received } = await open();
  await tell(new Array(30).fill("A"));
  await send();
  expect(received).toMatchObject([
    { subject: "30 reminders | 30 条提醒", text: expect.stringContaining("And 10 more.") },
  ]);
});

test("markup, a formula and line breaks in a name or a title stay text", async () => {
  const { tell, send, received, rows } = await open();
  await rows(`update people set name = E'=1+1 <b>"x"</b>, c@example.org\\r\\nBcc: c@example.org' where staff_id = 'A'`);
  const title = "<img src=x>\r\nBcc: b@example.org\r\n.\r\n=1+1";
  await tell(["A"], { text: { en: title, zh: "标题" } });
  await send();
  const [mail] = received;
  expect(mail).toMatchObject({ recipients: ["a@example.org"], html: false });
  expect(mail.headers.has("bcc")).toBe(false);
  expect(mail.to.value).toEqual([
    { address: "a@example.org", name: '=1+1 <b>"x"</b>, c@example.org Bcc: c@example.org' },
  ]);
  expect(mail.subject).toBe("<img src=x> Bcc: b@example.org . =1+1 | 标题");
  expect(mail.text.split("\n")[0]).toBe("<img src=x> Bcc: b@example.org . =1+1");
});

test("several servers at once mail each person once", async () => {
  const { tell, send, recipients } = await open();
  await tell(["A", "B", "C", "ADM"].flatMap((staffId) => new Array(30).fill(staffId)));
  await Promise.all([send(), send(), send()]);
  expect(recipients()).toEqual(["a@example.org", "admin@example.org", "b@example.org", "c@example.org"]);
});

test("a rejected address is given up, a deferred one is tried again ever later, and neither holds up the rest", async () => {
  const { tell, send, refuse, recipients, wait, failures, rows } = await open();
  refuse.set("a@example.org", 550).set("b@example.org", 451);
  await tell(["A", "B", "C"]);
  await send();
  expect(recipients()).toEqual(["c@example.org"]);
  expect(await failures()).toMatchObject([
    { name: "Teacher B", failure: "deferred", replyCode: 451, retrying: true },
    { name: "Teacher A", failure: "rejected", replyCode: 550, retrying: false },
  ]);
  expect(JSON.stringify(await rows("select * from reminders"))).not.toContain("@");

  await wait("61 seconds");
  await send();
  refuse.clear();
  await wait("61 seconds");
  expect(await send()).toBe(0);
  await wait("61 seconds");
  await send();
  expect(recipients()).toEqual(["b@example.org", "c@example.org"]);
  expect(await failures()).toMatchObject([{ name: "Teacher A" }]);
});

test("a wrong password loses no reminder, and shows once", async () => {
  const { tell, send, wait, failures } = await open({ password: "right" });
  await tell(["A", "B", "C"]);
  expect(await send({ login: { user: "u", pass: "wrong" } })).toBe(0);
  expect(await failures()).toMatchObject([{ name: null, failure: "login", reminders: 3, retrying: true }]);
  await wait("2 days");
  expect(await send({ login: { user: "u", pass: "right" } })).toBe(3);
});

test("a server that stays down is given up after three days", async () => {
  const { tell, send, wait, failures, close } = await open();
  await close();
  await tell(["A"]);
  await send();
  await wait("73 hours");
  await send();
  expect(await failures()).toMatchObject([{ failure: "unreachable", retrying: false }]);
});

test("nothing goes to a leaver, to someone with no address, or to someone who has read it", async () => {
  const { context, tell, send, recipients, id, as, rows } = await open();
  await tell(["A", "B", "C", "N"]);
  await movePerson(context, OPERATOR, { personId: await id("A"), unitId: null, day: "2026-11-20" });
  await markRead(context, await as("B"), { upToId: 100 });
  await send();
  expect(recipients()).toEqual(["c@example.org"]);
  expect(await rows("select from reminders where mail_at is not null")).toEqual([]);
});

test("switching mail on sends the last day's reminders and none older", async () => {
  const { tell, send, recipients, wait } = await open();
  await tell(["A"]);
  await wait("2 hours");
  await tell(["B"]);
  await wait("23 hours");
  await send();
  expect(recipients()).toEqual(["b@example.org"]);
});

test("a simulated college sends nothing, whatever is set up", async () => {
  const { context, tell, send, rows, as, mailer, received } = await open();
  await rows("update settings set simulated = true");
  await tell(["A"]);
  await send();
  await expect(sendTestMail(context, await as("ADM"), mailer(), ADDRESSES)).rejects.toThrow("demo never");
  expect(received).toEqual([]);
});

test("a test goes to the administrator's own address, or says what is wrong", async () => {
  const { context, as, mailer, recipients, refuse, settings } = await open();
  const sendTest = async (staffId, changes) => sendTestMail(context, await as(staffId), mailer(changes), ADDRESSES);
  expect(await sendTest("ADM")).toEqual({ address: "admin@example.org", problem: null });
  await expect(sendTest("N")).rejects.toThrow("no email address");
  expect((await sendTest("ADM", { tls: "required" })).problem).toMatchObject({ failure: "insecure" });
  expect((await sendTest("ADM", { tls: "implicit" })).problem).toMatchObject({ failure: "insecure" });
  refuse.set(settings.from.address, 553);
  expect((await sendTest("ADM")).problem).toEqual({ failure: "sender", replyCode: 553 });
  expect(recipients()).toEqual(["admin@example.org"]);
});
