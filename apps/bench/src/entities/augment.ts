import type { Entity, TaggedText } from "@teachline/domain/entities";
import { groupBy } from "@teachline/domain/group-by";
import type { Random } from "@teachline/stats/random";
import { hasChinese } from "@teachline/text/locate-words";

type Mention = { mention: string; type: string };

const CHINESE_NAME = /^\p{Script=Han}{3}$/u;
const NICKNAME = /^[小老阿].$/u;
const ENGLISH_NAME = /^\p{Lu}\p{Ll}{2,}$/u;

export function mentionsOf(texts: readonly TaggedText[]): Mention[] {
  return texts.flatMap(({ text, entities }) =>
    entities.map(({ start, end, type }) => ({ mention: text.slice(start, end), type })),
  );
}

/**
 * Puts another mention of its type and script in the place of some entities (Dai and Adel, 2020), so that a model has
 * to read the context. A person gets a name of the same form, put together from the parts of the names in `mentions`.
 */
export function mentionSwapper(
  mentions: Mention[],
): (text: TaggedText, shares: { people: number; others: number }, random: Random) => TaggedText {
  const kindOf = ({ mention, type }: Mention): string => `${type} ${hasChinese(mention)}`;
  const different = [...new Map(mentions.map((one) => [`${one.type} ${one.mention}`, one])).values()];
  const pools = groupBy(different, kindOf);
  const people = different.filter(({ type }) => type === "PER").map(({ mention }) => mention);
  const words = [...new Set(people.flatMap((name) => name.split(" ")))].filter((word) => ENGLISH_NAME.test(word));
  const fullNames = people.filter((name) => CHINESE_NAME.test(name));
  const surnames = [...fullNames, ...people.filter((name) => name.length === 1 && hasChinese(name))].map(
    (name) => name[0],
  );
  const givenCharacters = fullNames.flatMap((name) => [...name.slice(1)]);

  function anotherName(name: string, random: Random): string {
    if (!hasChinese(name)) {
      const swap = (word: string): string =>
        /^\p{Ll}/u.test(word) ? random.pick(words).toLowerCase() : random.pick(words);
      return name.replace(/\p{L}{3,}/gu, swap);
    }
    if (NICKNAME.test(name)) return `${name[0]}${random.pick(surnames)}`;
    if (name.length > 3) return name;
    const given = Array.from({ length: name.length === 1 ? 0 : 1 + random.integer(2) }, () =>
      random.pick(givenCharacters),
    );
    return random.pick(surnames) + given.join("");
  }

  return (text, shares, random) =>
    rewrite(text, (one) => {
      if (random.uniform() >= (one.type === "PER" ? shares.people : shares.others)) return one.mention;
      return one.type === "PER"
        ? anotherName(one.mention, random)
        : random.pick(pools.get(kindOf(one)) ?? [one]).mention;
    });
}

/** As students type. Only A to Z, which keeps every offset. */
export function lowerCased(text: TaggedText): TaggedText {
  return { ...text, text: text.text.replace(/[A-Z]/g, (letter) => letter.toLowerCase()) };
}

/** One text after another, as in a paragraph. Both must have been labelled for the same types. */
export function joined(first: TaggedText, second: TaggedText): TaggedText {
  const shift = first.text.length + 1;
  const later = second.entities.map(({ start, end, type }) => ({ start: start + shift, end: end + shift, type }));
  return { ...first, text: `${first.text} ${second.text}`, entities: [...first.entities, ...later] };
}

function rewrite(original: TaggedText, replace: (mention: Mention) => string): TaggedText {
  const entities: Entity<string>[] = [];
  let [text, copied] = ["", 0];
  for (const { start, end, type } of original.entities) {
    text += original.text.slice(copied, start);
    const mention = replace({ mention: original.text.slice(start, end), type });
    entities.push({ start: text.length, end: text.length + mention.length, type });
    text += mention;
    copied = end;
  }
  return { ...original, text: text + original.text.slice(copied), entities };
}
