import type { Keyword } from "@teachline/domain/keyword";

const fold = (text: string): string => text.normalize("NFKC").toLowerCase();

/** Those that hold every word of the search: in a name first, then in a synonym or tool, then in a description. */
export function findKeywords(keywords: Keyword[], search: string): Keyword[] {
  const words = fold(search).split(/\s+/);
  const closeness = ({ name, synonyms, tools, description }: Keyword): number => {
    const names = [name.en, name.zh];
    const aliases = [...names, ...synonyms.en, ...synonyms.zh, ...tools];
    return [names, aliases, [...aliases, description.en, description.zh]].filter((texts) =>
      words.every((word) => fold(texts.join(" ")).includes(word)),
    ).length;
  };
  return keywords.filter(closeness).sort((a, b) => closeness(b) - closeness(a));
}
