/** Of terms from the present back: the last that has ended, or if that is empty, the latest that is not. */
export function openingTerm<Term extends { ended: boolean; hasEvidence: boolean }>(terms: Term[]): Term | undefined {
  const lastEnded = terms.find(({ ended }) => ended);
  return lastEnded?.hasEvidence ? lastEnded : (terms.find(({ hasEvidence }) => hasEvidence) ?? terms[0]);
}
