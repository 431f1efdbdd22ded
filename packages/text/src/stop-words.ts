import { eng, zho } from "stopword";

/** The library's lists are short: they have no negations, few auxiliaries and no Chinese word of two characters. */
const MORE = `
  not no nor so just will shall may does doing done having its she hers us theirs ours yours myself herself itself
  themselves ourselves when why whom whose off down again once few own really quite
  我们 你们 他们 她们 它 它们 自己 大家 这个 那个 这些 那些 这样 那样 这种 这里 那里 什么 怎么 一个 一些 一下 一点 有些 有点
  因为 所以 但是 但 而 而且 并且 或者 如果 虽然 然后 还是 还有 就是 也是 都是 不是 不过 以及 对于 关于 通过 由于 可以 可能
  已经 没有 没 非常 比较 特别 真的 觉得 时候 的话 让 被 给 从 以 用 能 要 再 才 太 挺 上 下 里 后 前 过 去 呀 哦 啦
`;

export const STOP_WORDS: ReadonlySet<string> = new Set([...eng, ...zho, ...MORE.trim().split(/\s+/)]);
