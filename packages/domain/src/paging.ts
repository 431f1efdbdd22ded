/** Pages count from 1. One past the end gives the last. */
export function nearestPage(wanted: number, total: number, pageSize: number): number {
  return Math.max(1, Math.min(wanted, Math.ceil(total / pageSize)));
}

export function rowsOfPage<Row>(rows: readonly Row[], page: number, pageSize: number): Row[] {
  return rows.slice((page - 1) * pageSize, page * pageSize);
}

/** Twenty of the screen's pages, so that the lists of all but the widest feedback reports come whole. */
export const ROLL_UP_PAGE_SIZE = 240;
