import { fitsWord, mayFollow, OUTSIDE } from "./tags";

/** From the scores [tokens, tags] of a sentence to its best valid path, which comes from OUTSIDE and returns to it. */
export function viterbiOver(transitions: Float32Array): (scores: Float32Array, continues: Uint8Array) => Int32Array {
  const count = Math.sqrt(transitions.length);
  const tags = [...Array(count).keys()];
  const sources = tags.map((after) => Int32Array.from(tags.filter((before) => mayFollow(before, after))));

  function totalVia(totals: Float64Array, source: number, tag: number): number {
    return (totals[source] as number) + (transitions[source * count + tag] as number);
  }

  function bestSource(totals: Float64Array, tag: number): number {
    const candidates = sources[tag] as Int32Array;
    let best = candidates[0] as number;
    let bestTotal = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < candidates.length; index++) {
      const source = candidates[index] as number;
      const total = totalVia(totals, source, tag);
      if (total > bestTotal) {
        best = source;
        bestTotal = total;
      }
    }
    return best;
  }

  return (scores, continues) => {
    const back = new Uint16Array(scores.length);
    let totals = Float64Array.from(tags, (tag) => (tag === OUTSIDE ? 0 : Number.NEGATIVE_INFINITY));
    let next = new Float64Array(count);
    for (let at = 0; at < continues.length; at++) {
      for (let tag = 0; tag < count; tag++) {
        const source = bestSource(totals, tag);
        back[at * count + tag] = source;
        next[tag] = fitsWord(tag, continues, at)
          ? totalVia(totals, source, tag) + (scores[at * count + tag] as number)
          : Number.NEGATIVE_INFINITY;
      }
      [totals, next] = [next, totals];
    }
    const path = new Int32Array(continues.length);
    for (let at = path.length - 1, tag = bestSource(totals, OUTSIDE); at >= 0; at--) {
      path[at] = tag;
      tag = back[at * count + tag] as number;
    }
    return path;
  };
}
