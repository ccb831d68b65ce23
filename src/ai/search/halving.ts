// The root of a search, by sequential halving. Challengers play the same worlds as the policy's choice, so luck cancels
// out of their leads over it. After each round the worse half drop out.

/** A choice at the root, and its lead over the policy's in each of the worlds that both were played in. */
interface Challenger<Entry> {
  readonly entry: Entry
  lead: number
  leadSquared: number
}

export interface Race<Entry> {
  readonly advised: Entry
  readonly others: readonly Entry[]
  /** The most playouts. */
  readonly iterations: number
  /** The least lead for which the policy is overruled. */
  readonly margin: number
  /** Whether a challenger with no lead may stay for another round, as it must where a few playouts say little. */
  readonly isPatient: boolean
  /** Deals a world in which each of the entries can be played, and gives what plays one there. */
  readonly deal: (entries: readonly Entry[]) => (entry: Entry) => number
}

const FEWEST_ROUNDS = 3
/** Entries that have come to just the same in this many worlds are taken to be alike. */
const ENOUGH_TO_AGREE = 30

/** The id of the winning entry. Several entries may have one id, and the race is over when only one id is left. */
export function winnerOf<Entry extends { readonly id: number }>(race: Race<Entry>): number {
  const { advised, margin, isPatient } = race
  let challengers = race.others.map((entry): Challenger<Entry> => ({ entry, lead: 0, leadSquared: 0 }))
  const isOpen = (): boolean => challengers.some(({ entry }) => entry.id !== advised.id)
  let left = race.iterations
  let played = 0
  let rounds = Math.max(FEWEST_ROUNDS, Math.ceil(Math.log2(challengers.length + 1)))
  for (; rounds > 0 && isOpen() && left > challengers.length; rounds--) {
    const entries = [advised, ...challengers.map(({ entry }) => entry)]
    for (let worlds = Math.max(1, Math.floor(left / rounds / entries.length)); worlds > 0; worlds--) {
      const valueOf = race.deal(entries)
      const usual = valueOf(advised)
      for (const challenger of challengers) {
        const lead = valueOf(challenger.entry) - usual
        challenger.lead += lead
        challenger.leadSquared += lead * lead
      }
      left -= entries.length
      if (++played >= ENOUGH_TO_AGREE && challengers.every(({ leadSquared }) => leadSquared === 0)) break
    }
    const mayCatchUp = ({ lead, leadSquared }: Challenger<Entry>): boolean =>
      lead + (isPatient ? 2 * Math.sqrt(leadSquared) : 0) > (margin * played) / 2
    const ahead = challengers.filter(mayCatchUp).sort((a, b) => b.lead - a.lead)
    challengers = ahead.slice(0, Math.ceil(challengers.length / 2))
  }
  // The policy is overruled only by a lead of more than one standard error.
  const winner = challengers.find(({ lead, leadSquared }) => lead > Math.sqrt(leadSquared) && lead > margin * played)
  return (winner?.entry ?? advised).id
}
