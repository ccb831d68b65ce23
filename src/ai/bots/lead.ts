/** How much more a rival counts for each point that they have. */
const FEAR = 0.05

/** A seat's lead in points over its rivals' mean, in which the leaders weigh most. */
export function leadOf(points: readonly number[], seat: number): number {
  const highest = Math.max(...points.filter((_, rival) => rival !== seat))
  let weights = 0
  for (let rival = 0; rival < points.length; rival++) {
    if (rival !== seat) weights += Math.exp(FEAR * (points[rival] - highest))
  }
  return points[seat] - highest - Math.log(weights / (points.length - 1)) / FEAR
}
