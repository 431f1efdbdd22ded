import { cpus, loadavg } from "node:os";
import { userPath } from "@teachline/server/runtime/config";
import { Command, Option } from "commander";
import { benchAccuracy } from "./accuracy";
import { benchCapacity, type CapacityOptions } from "./capacity";
import { benchCohort } from "./cohort";
import { addDeviceCommands } from "./devices/commands";
import { benchEffects } from "./effects";
import { addEntityCommands } from "./entities/commands";
import { addEverythingCommand } from "./everything";
import { benchFaults } from "./faults";
import { benchFeedbackReport } from "./feedback-report";
import { benchForecasterEpoch } from "./forecaster-epoch";
import { benchForecasterTables } from "./forecaster-tables";
import { benchFullDisk } from "./full-disk";
import { addIndicatorCommands } from "./indicators/commands";
import { benchInterviews } from "./interviews";
import { benchLectureHall } from "./lecture-hall";
import { benchLive } from "./live";
import { benchLogImport } from "./log-import";
import { benchMemory } from "./memory";
import { checkOffline } from "./offline";
import { benchPageWeight } from "./page-weight";
import { checkProxy } from "./proxy";
import { benchQca } from "./qca";
import { benchQueue } from "./queue";
import { checkReference } from "./reference";
import { checkEncoder } from "./reference/encoder";
import { checkQca } from "./reference/qca";
import { benchRetrain } from "./retrain";
import { benchSmallJobs } from "./small-jobs";
import { benchStudentPage } from "./student-page";
import { addTextSpeedCommand } from "./text-speed/commands";
import { benchTracerAnswers } from "./tracer-answers";
import { benchTracerEpoch } from "./tracer-epoch";
import { benchTracerPeers } from "./tracer-peers";
import { benchTracerTraining } from "./tracer-training";
import { benchXapi, type XapiOptions } from "./xapi";

const BENCHMARKS: Record<string, [description: string, run: () => Promise<void>]> = {
  live: ["from a saved score to the subscriber's new level, idle and under load", benchLive],
  cohort: ["the cohort page's queries on 1 and on 10 million evidence rows", benchCohort],
  memory: ["the demo's time to start, and its memory in use", benchMemory],
  accuracy: ["the models against the truth of simulated colleges", benchAccuracy],
  "tracer-training": ["the time and memory to train the tracer on 10,000 teachers", benchTracerTraining],
  interviews: ["suggested keywords against model-labelled interview notes", benchInterviews],
  "lecture-hall": ["2,000 students answer at once, against a bare insert handler", benchLectureHall],
  effects: ["false and true effects of training, over 200 simulated colleges", benchEffects],
  "student-page": ["the size of the students' page as a phone receives it", benchStudentPage],
  "page-weight": ["what each page fetches before it can be used, worst first", benchPageWeight],
  queue: ["the scoring queue beside graphile-worker, with handlers that do no work", benchQueue],
  "small-jobs": ["retraining the small text models, checking comments and suggesting keywords", benchSmallJobs],
};

const program = new Command("npm run bench --").hook("preAction", () => {
  console.log(
    `${cpus().length} × ${cpus()[0]?.model.trim()}, Node ${process.version}, load ${loadavg()[0]?.toFixed(2)}`,
  );
});
for (const [name, [description, run]] of Object.entries(BENCHMARKS))
  program.command(name).description(description).action(run);
program
  .command("all", { isDefault: true })
  .description("all of the above")
  .action(async () => {
    for (const [name, [description, run]] of Object.entries(BENCHMARKS)) {
      console.log(`\n${name}: ${description}`);
      await run();
    }
  });
program
  .command("capacity")
  .description("a region's live latency beside a small college's, its memory over a soak, and its nightly job")
  .option("--teachers <number>", "how many teachers the region has", Number, 50_000)
  .option("--minutes <number>", "how long the soak lasts", Number, 20)
  .option("--data <dir>", "keep the region in this folder, for the next run", (path) => userPath(path))
  .action((options: CapacityOptions) => benchCapacity(options));
program
  .command("faults")
  .description("kills each kind of process under steady writes, and fails if anything is lost, doubled or late")
  .argument("[rounds]", "how often each kind is killed", Number, 20)
  .action((rounds: number) => benchFaults(rounds));
program
  .command("full-disk")
  .description("fills a small disk, and fails unless refusals are clear and nothing is damaged")
  .action(benchFullDisk);
program
  .command("feedback-report")
  .description("a feedback report on InstEval's ratings, against the bare SQL aggregate")
  .argument("<folder>", "holds insteval/InstEval.csv.gz")
  .action((folder: string) => benchFeedbackReport(userPath(folder)));
program
  .command("xapi")
  .description("durable xAPI intake, against bare inserts into the same table and against Ralph")
  .option("--ralph <path>", "the `ralph` command of ralph-malph[backend-mongo,cli,lrs]", (path) => userPath(path))
  .option("--mongod <path>", "MongoDB's server, for Ralph (default: from PATH)", (path) => userPath(path))
  .action((options: XapiOptions) => benchXapi(options));
program
  .command("log-import")
  .description("a long log through the command, against PostgreSQL's own COPY of it")
  .argument("[rows]", "how many rows the log has", Number, 5_000_000)
  .addOption(new Option("--layout <layout>", "only this one").choices(["moodle", "own"]))
  .action((rows: number, { layout }) => benchLogImport(rows, layout ? [layout] : ["moodle", "own"]));
program
  .command("retrain")
  .description("retraining and rescoring three years of history, and live latency meanwhile")
  .argument("[teachers]", "how many teachers the college has", Number, 10_000)
  .action((teachers: number) => benchRetrain(teachers));
program
  .command("forecaster-tables")
  .description("the forecaster's network on Adult and Student, with each improvement switched off")
  .argument("<folder>", "holds adult/ and student/")
  .option("--python <path>", "a Python with scikit-learn and PyTorch, for the outside baselines")
  .action((folder: string, flags) => benchForecasterTables(userPath(folder), flags));
program
  .command("forecaster-epoch")
  .description("one training epoch beside scikit-learn and PyTorch")
  .argument("<python>", "a Python that has both")
  .action(benchForecasterEpoch);
program
  .command("tracer-peers")
  .description("the tracer beside linear regression, ARIMA and a recurrent network, and without its graph")
  .argument("<python>", "a Python that has scikit-learn and PyTorch")
  .action(benchTracerPeers);
program
  .command("tracer-epoch")
  .description("one epoch of the tracer beside the same model in PyTorch")
  .argument("<python>", "a Python that has it")
  .action(benchTracerEpoch);
program
  .command("tracer-answers")
  .description("the tracer's AUC on ASSISTments, with and without item ids and its graph")
  .argument("<folder>", "holds tracing/assist2009-train.csv.gz and the rest")
  .action((folder: string) => benchTracerAnswers(userPath(folder)));
program
  .command("qca")
  .description("checks QCA against the results of R's QCA package, and times it against R's")
  .argument("<folder>", "holds qca/")
  .action(async (folder: string) => {
    await checkQca(userPath(folder));
    await benchQca(userPath(folder));
  });
program
  .command("encoder")
  .description("checks a pretrained encoder's tokens and hidden states against Hugging Face's")
  .argument("<folder>", "holds config.json, tokenizer.json and model.safetensors")
  .argument("<python>", "a Python that has transformers and PyTorch")
  .action((folder: string, python: string) => checkEncoder(userPath(folder), python));
addEverythingCommand(program);
addEntityCommands(program);
addIndicatorCommands(program);
addTextSpeedCommand(program);
addDeviceCommands(program);
program.command("proxy").description("check the product behind deploy/nginx.conf, with TLS").action(checkProxy);
program
  .command("offline")
  .description("check that a whole demo run opens no connection beyond loopback")
  .addOption(new Option("--isolated").hideHelp())
  .action(checkOffline);
program
  .command("reference")
  .description("check the product on public data, and fail if it falls short")
  .argument("<folder>", "holds the public data that docs/benchmarks.md lists")
  .action((folder: string) => checkReference(userPath(folder)));

await program.parseAsync();
