/** The input of a procedure that takes an upload. */
export function formWith(file, fields = {}) {
  const form = new FormData();
  for (const [name, value] of Object.entries({ ...fields, file })) form.set(name, value);
  return form;
}
