// Divides the playouts among the candidate moves, by sequential halving: after each round the worse half drop out.
// Every candidate is compared with the policy's move in the same samples, so most of the luck cancels.

/** What one playout brought the searching seat. The search maximises `value`, and only reports `winChance`. */
export interface Outcome {
  readonly value: number
  readonly winChance: number
}

/** A move, and sums over its playouts. A gain is the difference from the policy's move in the same sample. */
export interface Candidate {
  /** The ids of the move's actions. */
  readonly move: readonly number[]
  /** The smallest mean gain for which it replaces the policy's move. */
  readonly margin: number
  visits: number
  gain: number
  squaredGain: number
  winChanceGain: number
}

export interface Contest {
  /** The policy's move. */
  readonly usual: Candidate
  readonly challengers: readonly Candidate[]
  /** Plays the policy's move and these challengers once each, in one new sample, and adds to their sums. */
  readonly playSample: (challengers: readonly Candidate[]) => void
}

const FEWEST_ROUNDS = 3
/** After every this many samples, the challengers that have no real hope drop out. */
const SAMPLES_PER_CHECK = 8
/** A challenger has hope if it would lead with its mean gain raised by this many standard errors. */
const HOPE = 2

const meanGain = ({ gain, visits }: Candidate): number => gain / visits
const bestFirst = (one: Candidate, other: Candidate): number =>
  meanGain(other) - other.margin - (meanGain(one) - one.margin)

function hopefulGain({ gain, squaredGain, visits }: Candidate): number {
  return (gain + HOPE * Math.sqrt(Math.max(0, squaredGain - gain ** 2 / visits))) / visits
}

/**
 * Keeps the leader if it may beat the policy by its margin, and the others if they may beat the leader too. With no
 * margin any gain matters, and a tree may yet find one, so such a challenger is kept.
 */
function withHope(challengers: readonly Candidate[]): Candidate[] {
  const ranked = challengers.toSorted(bestFirst)
  const lead = Math.max(0, meanGain(ranked[0]))
  return ranked.filter((each, place) => each.margin === 0 || hopefulGain(each) > each.margin + (place === 0 ? 0 : lead))
}

/** Whether a gain is over the margin, and over about `errors` standard errors, so that it is not just luck. */
function isBetter({ gain, squaredGain, visits, margin }: Candidate, errors: number): boolean {
  return gain > margin * visits && gain > errors * Math.sqrt(squaredGain)
}

/** Returns the best candidate, after at most `iterations` playouts. It stops as soon as the first action is decided. */
export function findBest({ usual, challengers, playSample }: Contest, iterations: number): Candidate {
  let remaining = [...challengers]
  let left = iterations

  function isOpen(): boolean {
    const contenders = remaining.some((each) => isBetter(each, HOPE)) ? remaining : [usual, ...remaining]
    return contenders.some(({ move }) => move[0] !== contenders[0].move[0]) && left > remaining.length
  }

  for (let rounds = Math.max(FEWEST_ROUNDS, Math.ceil(Math.log2(remaining.length))); rounds > 0 && isOpen(); rounds--) {
    const leftAfterRound = left - left / rounds
    do {
      playSample(remaining)
      left -= remaining.length + 1
      if (usual.visits % SAMPLES_PER_CHECK === 0) remaining = withHope(remaining)
    } while (left > leftAfterRound && isOpen())
    remaining = remaining.sort(bestFirst).slice(0, Math.ceil(remaining.length / 2))
  }
  return remaining.find((each) => isBetter(each, 1)) ?? usual
}
