import { Refusal } from "@teachline/domain/refusal";

const OTHER_WAYS = {
  en: "You can also set HF_ENDPOINT to a mirror, or supply a folder that holds the encoder.",
  zh: "也可将 HF_ENDPOINT 设为镜像地址，或提供存有编码器的文件夹。",
};

export function badEndpoint(): Refusal {
  return new Refusal("invalid", {
    en: "HF_ENDPOINT must be an address that begins with https:// or http://, without a user name or password.",
    zh: "HF_ENDPOINT 须为以 https:// 或 http:// 开头的地址，且不含用户名和密码。",
  });
}

export function unreachable(host: string, reason: string): Refusal {
  return new Refusal("unavailable", {
    en: `The model hub at ${host} cannot be reached, or stopped answering (${reason}). Try again: the download goes on from where it stopped. ${OTHER_WAYS.en}`,
    zh: `无法连接模型库 ${host}，或连接已中断（${reason}）。请重试，下载会从中断处继续。${OTHER_WAYS.zh}`,
  });
}

export function notServed(host: string, file: string, status: number): Refusal {
  return new Refusal("unavailable", {
    en: `The model hub at ${host} did not give ${file} (HTTP ${status}). Try again later. ${OTHER_WAYS.en}`,
    zh: `模型库 ${host} 未提供 ${file}（HTTP ${status}），请稍后重试。${OTHER_WAYS.zh}`,
  });
}

export function wrongChecksum(host: string, file: string): Refusal {
  return new Refusal("unavailable", {
    en: `The ${file} that came from ${host} has the wrong checksum, and was deleted. Try again. ${OTHER_WAYS.en}`,
    zh: `从 ${host} 下载的 ${file} 校验和不符，已删除，请重试。${OTHER_WAYS.zh}`,
  });
}

export function notWritable(folder: string, code: string, totalBytes: number): Refusal {
  const size = `${Math.ceil(totalBytes / 2 ** 20)} MB`;
  if (code === "ENOSPC" || code === "EDQUOT") {
    return new Refusal("unavailable", {
      en: `The disk that holds ${folder} is full. The encoder takes ${size}. Free some space and try again.`,
      zh: `${folder} 所在的磁盘已满。编码器需要 ${size}，请释放空间后重试。`,
    });
  }
  return new Refusal("unavailable", {
    en: `The folder ${folder} cannot be written to (${code}).`,
    zh: `无法写入文件夹 ${folder}（${code}）。`,
  });
}
