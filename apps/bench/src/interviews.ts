import { readNotes, suggestKeywords } from "@teachline/text/suggest-keywords";
import { countDocuments } from "@teachline/text/tf-idf";
import { LABELLED_NOTES } from "./interviews/notes";

/** Each note is weighed as an institution's first. */
export async function benchInterviews(): Promise<void> {
  const rows = ["en", "zh"].map((language) => {
    const row = { language, notes: 0, labelled: 0, suggested: 0, right: 0 };
    for (const { text, keywords } of LABELLED_NOTES.filter((note) => note.language === language)) {
      const suggestions = suggestKeywords(readNotes(text), countDocuments([]));
      row.notes++;
      row.labelled += keywords.length;
      row.suggested += suggestions.length;
      row.right += suggestions.filter(({ keyword }) => keywords.includes(keyword)).length;
    }
    return { ...row, precision: (row.right / row.suggested).toFixed(2), recall: (row.right / row.labelled).toFixed(2) };
  });
  console.table(rows);
}
