/** Says which keywords an action in a log shows. Rules are tried in order, and the first that fits decides. */
export type LogRule = {
  /**
   * The action must hold a phrase from each of these lists. A phrase is plain words, never a pattern, and is held
   * when all its words are there in any order.
   */
  when: string[][];
  /** Empty for actions that show nothing, such as signing in. */
  keywords: string[];
};
