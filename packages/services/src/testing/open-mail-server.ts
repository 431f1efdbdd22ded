import { once } from "node:events";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";

/** A real SMTP server on loopback. `refuse` maps an address to the reply code that it gets. */
export async function openMailServer({ password } = {}) {
  const received = [];
  const refuse = new Map();
  const judge = ({ address }, _, done) =>
    done(refuse.has(address) ? Object.assign(new Error(`No ${address}`), { responseCode: refuse.get(address) }) : null);
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    authOptional: !password,
    onAuth: (login, _, done) =>
      login.password === password ? done(null, { user: login.username }) : done(new Error("No")),
    onMailFrom: judge,
    onRcptTo: judge,
    async onData(stream, { envelope }, done) {
      received.push({ ...(await simpleParser(stream)), recipients: envelope.rcptTo.map(({ address }) => address) });
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => new Promise((resolve) => server.close(resolve));
  onTestFinished(close);
  const from = { name: "Teachline", address: "teachline@example.org" };
  const settings = { host: "127.0.0.1", port: server.server.address().port, tls: "offered", from };
  return { received, refuse, settings, close };
}
