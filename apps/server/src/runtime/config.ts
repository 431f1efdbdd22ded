import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { parseEnv } from "node:util";
import { DEVICE_CHOICES, type DeviceChoice } from "@teachline/domain/inference-protocol";
import { invalid } from "@teachline/domain/refusal";
import type { SsoSettings } from "@teachline/services/account/sso/settings";
import type { MailSettings } from "@teachline/services/reminder/mailer";
import { type BackupSettings, readBackupSettings } from "./backup-config";
import { type EdgeSettings, readEdgeSettings } from "./edge-config";
import { readMailSettings } from "./mail-config";
import { APP_ROOT } from "./paths";
import { readSsoSettings } from "./sso-config";
import { expandHome, userPath } from "./user-path";

export { userPath };

export type Flags = { data?: string; demo?: boolean; port?: string; host?: string };
export type Environment = Record<string, string | undefined>;

export type Config = {
  dataDir: string;
  databaseUrl?: string;
  /** 0 asks the system for a free port. */
  port: number;
  host: string;
  /** An origin, without a trailing slash. */
  publicUrl?: string;
  inference?: { urls: string[]; token: string };
  device: DeviceChoice;
  /** Passed as written to the inference service, which checks it. */
  inferenceThreads?: string;
  /** A folder that already holds the encoder. */
  encoderDir?: string;
  /** The variables that say how to reach the model hub. */
  hubEnvironment: Environment;
  secret?: string;
  mail?: MailSettings;
  sso?: SsoSettings;
  edge: EdgeSettings;
  backup: BackupSettings;
  demo: boolean;
};

const MIN_SECRET_LENGTH = 32;
const HUB_VARIABLES = /^(HF_ENDPOINT|(HTTPS?|NO)_PROXY|NODE_EXTRA_CA_CERTS)$/i;

/** Combines flags, the environment and the checkout's `.env`, in that order. An empty variable counts as unset. */
export function readConfig(flags: Flags, environment: Environment = process.env, root: string = APP_ROOT): Config {
  const file = join(root, ".env");
  const fromFile: Environment = existsSync(file) ? (parseEnv(readFileSync(file, "utf8")) as Environment) : {};
  // A relative folder in the file must not move with the working directory.
  for (const name of ["TEACHLINE_DATA", "BACKUP_DIR", "ENCODER_DIR"]) {
    if (fromFile[name]) fromFile[name] = resolve(root, expandHome(fromFile[name]));
  }
  const env = Object.fromEntries(Object.entries({ ...fromFile, ...environment }).filter(([, value]) => value));

  if (flags.data === "") throw invalid("--data needs the path of a folder.", "--data 需要一个文件夹路径。");
  if (flags.host === "") throw invalid("--host needs an address.", "--host 需要一个地址。");
  const demo = flags.demo ?? false;
  const publicUrl = env.PUBLIC_URL && readOrigin("PUBLIC_URL", env.PUBLIC_URL);
  const data = flags.data ?? (demo ? undefined : env.TEACHLINE_DATA);
  return {
    dataDir: data ? userPath(data, environment) : join(userDataHome(env), demo ? "teachline-demo" : "teachline"),
    databaseUrl: demo || flags.data ? undefined : readDatabaseUrl(env.DATABASE_URL),
    port: flags.port === undefined ? readPort("PORT", env.PORT ?? "3000") : readPort("--port", flags.port),
    host: flags.host ?? env.TEACHLINE_HOST ?? "127.0.0.1",
    publicUrl,
    inference: readInference(env),
    device: readDevice(env.INFERENCE_DEVICE ?? "auto"),
    inferenceThreads: env.INFERENCE_THREADS,
    encoderDir: env.ENCODER_DIR && userPath(env.ENCODER_DIR, environment),
    hubEnvironment: Object.fromEntries(Object.entries(env).filter(([name]) => HUB_VARIABLES.test(name))),
    secret: readSecret(env.TEACHLINE_SECRET),
    mail: demo ? undefined : readMailSettings(env.SMTP_URL, env.MAIL_FROM),
    sso: demo ? undefined : readSsoSettings(env, publicUrl),
    edge: readEdgeSettings(env),
    backup: readBackupSettings(env, environment),
    demo,
  };
}

function userDataHome(env: Environment): string {
  if (process.platform === "win32") return env.LOCALAPPDATA ?? join(homedir(), "AppData", "Local");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support");
  return env.XDG_DATA_HOME && isAbsolute(env.XDG_DATA_HOME) ? env.XDG_DATA_HOME : join(homedir(), ".local", "share");
}

function readPort(name: string, text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw invalid(
    `${name} must be a whole number from 0 to 65535, not "${text}".`,
    `${name} 必须是 0 到 65535 之间的整数，而不是“${text}”。`,
  );
}

function readDatabaseUrl(text: string | undefined): string | undefined {
  if (text === undefined || /^postgres(ql)?:\/\//.test(text)) return text;
  throw invalid(
    "DATABASE_URL must look like postgres://user:password@host:5432/database.",
    "DATABASE_URL 的格式应为 postgres://用户:密码@主机:5432/数据库。",
  );
}

function readOrigin(name: string, text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && ["http:", "https:"].includes(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw invalid(
    `${name} must be an http or https address without a path, such as https://teachline.example.edu.`,
    `${name} 必须是不带路径的 http 或 https 地址，例如 https://teachline.example.edu。`,
  );
}

function readInference({ INFERENCE_URL: url, INFERENCE_TOKEN: token }: Environment): Config["inference"] {
  if (!url) return undefined;
  if (token) return { urls: [...new Set(url.split(",").map((one) => readOrigin("INFERENCE_URL", one.trim())))], token };
  throw invalid(
    "INFERENCE_URL needs INFERENCE_TOKEN, set to the token of that service.",
    "设置 INFERENCE_URL 时还须将 INFERENCE_TOKEN 设为该服务的令牌。",
  );
}

function readDevice(text: string): Config["device"] {
  const device = DEVICE_CHOICES.find((choice) => choice === text);
  if (device) return device;
  throw invalid(
    `INFERENCE_DEVICE must be one of ${DEVICE_CHOICES.join(", ")}, not "${text}".`,
    `INFERENCE_DEVICE 必须是 ${DEVICE_CHOICES.join("、")} 之一，而不是“${text}”。`,
  );
}

function readSecret(text: string | undefined): string | undefined {
  if (text === undefined || text.length >= MIN_SECRET_LENGTH) return text;
  throw invalid(
    `TEACHLINE_SECRET must have at least ${MIN_SECRET_LENGTH} characters; leave it unset to have one generated.`,
    `TEACHLINE_SECRET 至少需要 ${MIN_SECRET_LENGTH} 个字符；不设置则会自动生成。`,
  );
}
