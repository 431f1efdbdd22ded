/** A chore's work on each campaign. One that fails holds up no other, and its failure is still reported. */
export async function forEachDue(due: { id: number }[], work: (campaignId: number) => Promise<unknown>): Promise<void> {
  const failures: unknown[] = [];
  for (const { id } of due) await work(id).catch((error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
