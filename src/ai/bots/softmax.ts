/**
 * Turns expected scores into one seat's chance to finish first. A lead of `spread` makes a seat about three times as
 * likely to finish first as another.
 */
export function softmaxShare(scores: readonly number[], seat: number, spread: number): number {
  let total = 0
  for (const score of scores) total += Math.exp((score - scores[seat]) / spread)
  return 1 / total
}
