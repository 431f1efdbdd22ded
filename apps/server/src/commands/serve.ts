import { setTimeout as sleep } from "node:timers/promises";
import type { Backend } from "@teachline/api/trpc";
import { despiteFullDisk } from "@teachline/db/disk-guard";
import { countListeners } from "@teachline/db/listen";
import { endStalledStatements } from "@teachline/db/silence";
import { expireCredentials } from "@teachline/services/account/expire-credentials";
import { mailResetLinks } from "@teachline/services/account/password/reset-by-mail";
import { createSessions } from "@teachline/services/account/sessions";
import { issueSetUpToken } from "@teachline/services/account/set-up-administrator";
import { openSso } from "@teachline/services/account/sso/open-sso";
import { closeDueCampaigns } from "@teachline/services/campaign/close-due-campaigns";
import { repeatDueCampaigns } from "@teachline/services/campaign/repeat-due-campaigns";
import { sendDueReminders } from "@teachline/services/campaign/send-reminders";
import { startAnalyser } from "@teachline/services/document/analysis/start-analyser";
import { deriveFeedEvidence } from "@teachline/services/feed/derive-feed-evidence";
import { expireReceipts } from "@teachline/services/feed/receipts";
import { readSettings } from "@teachline/services/installation/read-settings";
import { requireSharedSecret } from "@teachline/services/installation/shared-secret";
import { tagInterviews } from "@teachline/services/interview/tag-interviews";
import { leansChore } from "@teachline/services/model/update-leans";
import { tagComments } from "@teachline/services/moderation/tag-comments";
import { remindOverdueObservers } from "@teachline/services/observation/assignment/remind-overdue";
import { settleDueIdentities } from "@teachline/services/people/waiting/settle-identities";
import { refreshQuality } from "@teachline/services/quality/read-quality";
import { createMailer } from "@teachline/services/reminder/mailer";
import { sendDueMail } from "@teachline/services/reminder/send-due-mail";
import { applyRetention } from "@teachline/services/retention/apply-retention";
import { startScoring } from "@teachline/services/scoring/start-scoring";
import { backupChore } from "../backups/backup-chore";
import { type Defer, interruption, withCleanup } from "../cleanup";
import { openNextPages, type Pages } from "../http/open-pages";
import { openPort } from "../http/open-port";
import { routeRequests } from "../http/route-requests";
import { startLive } from "../http/start-live";
import { log, logFailure, warn } from "../log";
import { createMetrics } from "../monitoring/metrics";
import { startLogger } from "../monitoring/start-logger";
import { openInference } from "../open-inference";
import { openInstallation } from "../open-installation";
import { type Config, type Flags, readConfig } from "../runtime/config";
import { limitHeapGrowth } from "../runtime/heap";
import { openPostgres } from "../runtime/postgres";
import { loadSecret } from "../runtime/secrets";
import { startChores } from "../start-chores";
import { startDemo } from "../start-demo";
import { startTextTrainer } from "../start-text-trainer";
import { startTrainer } from "../start-trainer";

const TRICKLE_MS = 2500;

export async function serve(flags: Flags & { dev?: boolean }, openPages = openNextPages): Promise<void> {
  const config = readConfig(flags);
  limitHeapGrowth();
  const stopping = new AbortController();
  const interrupted = interruption().finally(() => stopping.abort());
  await withCleanup(async (defer) => {
    defer(startLogger(config.edge.log));
    try {
      await start(config, () => openPages(flags.dev ?? false), stopping.signal, defer);
    } catch (error) {
      if (!stopping.signal.aborted) throw error;
    }
    const signal = await interrupted;
    log("Stopping…");
    // Readiness already fails. This gives a load balancer time to notice, while requests are still answered.
    if (signal === "SIGTERM") await sleep(1000 * config.edge.drainSeconds);
  });
  // Next keeps handles of its own open.
  process.exit();
}

async function start(
  config: Config,
  openPages: () => Promise<Pages>,
  signal: AbortSignal,
  defer: Defer,
): Promise<void> {
  // First, so that a taken port is reported before anything else has started.
  const port = await openPort(config);
  defer(port.close);
  const postgres = await openPostgres(config, { supervise: true, log: warn });
  defer(postgres.stop);
  const services = await openInstallation({ ...postgres, program: "server" }, defer, config);
  const secret = await loadSecret(config);
  if (!config.demo) await despiteFullDisk(() => requireSharedSecret(services.db, secret));
  const demo = config.demo ? await startDemo(services, config.dataDir, signal) : null;
  const inference = await openInference(config, defer);
  const metrics = config.edge.metricsToken ? createMetrics(config.edge.metricsToken) : undefined;
  const scoring = startScoring(services, inference, logFailure, metrics?.onStored);
  services.wakeScoring = scoring.wake;
  defer(scoring.stop);
  const trainer = startTrainer(services, postgres.url);
  defer(trainer.stop);
  const analyser = startAnalyser(services, inference, logFailure);
  defer(analyser.stop);
  const textTrainer = startTextTrainer(services, inference);
  defer(textTrainer.stop);

  const mailer = config.mail && createMailer(config.mail);
  const backend: Backend = {
    secret,
    mailer,
    services,
    demo,
    sessions: createSessions(services, {
      secret,
      cookiePrefix: demo ? "teachline-demo" : "teachline",
    }),
    addresses: { publicUrl: config.publicUrl, listeningUrl: port.url, loopbackOnly: port.loopbackOnly },
    trustsProxy: config.edge.trustsProxy,
    onProcedure: metrics?.onProcedure,
    inference,
    wakeTrainer: trainer.wake,
    wakeAnalyser: analyser.wake,
    wakeTextTrainer: textTrainer.wake,
  };
  backend.sso = config.sso && (await openSso(config.sso, { ...backend, logFailure }));
  const pages = await openPages();
  defer(pages.close);
  const live = startLive(backend, postgres.url);
  defer(live.close);
  await live.listening;
  // Another running server has printed a link of its own, which must go on working.
  const keepEarlier = (await countListeners(services.db)) > 1;
  const token = await despiteFullDisk(() => issueSetUpToken(services, { keepEarlier }));
  const monitoring = { metrics, countSockets: live.countSockets, stopping: signal };
  port.serve(routeRequests(backend, pages.handle, monitoring), (request, socket, head) =>
    (request.url?.startsWith("/socket.io/") ? live : pages).upgrade(request, socket, head),
  );
  defer(port.close);

  defer(
    startChores([
      () => closeDueCampaigns(services),
      () => repeatDueCampaigns(services),
      () => sendDueReminders(services),
      () => deriveFeedEvidence(services),
      () => expireReceipts(services),
      () => remindOverdueObservers(services),
      () => settleDueIdentities(services),
      () => applyRetention(services),
      () => refreshQuality(services),
      () => tagComments(services, inference, signal),
      () => tagInterviews(services, inference, signal),
      endStalledStatements(services.db),
      () => expireCredentials(services),
      async () => mailer && mailResetLinks(services, mailer, backend.addresses),
      backupChore(services, config, postgres.url, signal),
      leansChore(services),
      trainer.chore,
      textTrainer.wake,
      async () => mailer && sendDueMail(services, mailer, backend.addresses),
    ]),
  );

  if (demo) {
    // Only while somebody watches, so that a demo left running does not fill up.
    const trickle = setInterval(() => live.hasListeners() && demo.trickle().catch(logFailure), TRICKLE_MS);
    defer(() => clearInterval(trickle));
  }
  const device = (await inference.status())?.device ?? "a service that is not answering yet";
  const origin = config.publicUrl ?? (await readSettings(services)).publicUrl ?? port.url;
  const ready = `Teachline is ready at ${port.url}${demo ? " with a simulated college" : ""}, scoring on ${device}.`;
  console.log(
    token ? `${ready}\nCreate the administrator with this one-time link: ${origin}/setup?token=${token}` : ready,
  );
}
