type Tree = { [key: string]: string | Tree };
type SameKeys<Messages> = { [Key in keyof Messages]: Messages[Key] extends string ? string : SameKeys<Messages[Key]> };

/** One area's ICU messages. English sets the keys and arguments, so a missing or extra translation is a type error. */
export function defineMessages<const English extends Tree>(area: {
  en: English;
  zh: NoInfer<SameKeys<English>>;
}): { en: English; zh: SameKeys<English> } {
  return area;
}
