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
  visits: number
  gain: number
  squaredGain: number
  winChanceGain: number
}

export interface Contest {
  /** The policy's move. */
  readonly usual: Candidate
  readonly challengers: readonly Candidate[]
  /** The smallest mean gain for which a challenger replaces the policy's move. */
  readonly margin: number
  /** Plays the policy's move and these challengers once each, in one new sample, and adds to their sums. */
  readonly playSample: (challengers: readonly Candidate[]) => void
}

const FEWEST_ROUNDS = 3
/** Candidates that are clearly worse than another drop out after every this many samples. */
const SAMPLES_PER_CHECK = 12
/** How many standard errors "clearly" means. */
const CLEAR = 2

const meanGain = ({ gain, visits }: Candidate): number => gain / visits

function standardError({ gain, squaredGain, visits }: Candidate): number {
  return Math.sqrt(Math.max(0, squaredGain - gain ** 2 / visits)) / visits
}

/** Returns the best candidate, after at most `iterations` playouts. It stops as soon as the first action is decided. */
export function findBest({ usual, challengers, margin, playSample }: Contest, iterations: number): Candidate {
  let remaining = [...challengers]
  /** The gain that the best candidate is known to have. */
  let bar = margin
  let left = iterations

  function isOpen(): boolean {
    const contenders = bar > margin ? remaining : [usual, ...remaining]
    return contenders.some(({ move }) => move[0] !== contenders[0].move[0]) && left > remaining.length
  }

  function dropClearlyWorse(): void {
    bar = Math.max(margin, ...remaining.map((each) => meanGain(each) - CLEAR * standardError(each)))
    remaining = remaining.filter((each) => {
      const most = meanGain(each) + CLEAR * standardError(each)
      return most > margin && most >= bar
    })
  }

  for (let rounds = Math.max(FEWEST_ROUNDS, Math.ceil(Math.log2(remaining.length))); rounds > 0 && isOpen(); rounds--) {
    const leftAfterRound = left - left / rounds
    do {
      playSample(remaining)
      left -= remaining.length + 1
      if (usual.visits % SAMPLES_PER_CHECK === 0) dropClearlyWorse()
    } while (left > leftAfterRound && isOpen())
    remaining = remaining.sort((one, other) => other.gain - one.gain).slice(0, Math.ceil(remaining.length / 2))
  }

  // A gain must be more than about one standard error, or the search would overrule the policy by luck.
  return (
    remaining.find(({ gain, squaredGain, visits }) => gain > Math.max(Math.sqrt(squaredGain), margin * visits)) ?? usual
  )
}
