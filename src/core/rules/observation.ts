// An observation is a row of numbers in named slices. A game declares its slices, and gives a function that fills them.
import type { Mover, ObservationSlice, Viewer } from '../contract.js'
import { mapped, NONE, numbersOf, placesAfter, range } from '../util/lists.js'
import { ObservationWriter } from './observation-writer.js'

/** A part of an observation. */
export interface Slice {
  /** How many numbers it has. */
  readonly size: number
  /** What the numbers mean. */
  readonly description: string
  /** Picks the numbers that can pass 1. They are clipped, and a slice `<name>-excess` follows with what was cut off. */
  readonly canPassOne?: (index: number) => boolean
}

/** How to turn a `Source`, which is a view or a state, into numbers. */
export interface Observation<Source> {
  /** The game's slices by name, in order. The library puts `seat`, `players` and `mover` before them. */
  readonly slices: Readonly<Record<string, Slice>>
  /** Writes the numbers that are not 0. `offsetsOf` says where each slice starts. */
  readonly write: (source: Source, out: ObservationWriter) => void
}

/** An observation with the library's own slices, ready to be written. */
export interface LaidOut<Source> {
  readonly size: number
  readonly layout: readonly ObservationSlice[]
  /** Fills zeros from `offset` on. `steps` is how far the board is rotated. */
  write(source: Source, viewer: Viewer, mover: Mover | null, steps: number, out: Float32Array, offset: number): void
}

const clippedIn = ({ size, canPassOne }: Slice): number[] => (canPassOne ? range(0, size - 1).filter(canPassOne) : [])

/** Lays slices end to end. */
function layoutOf(slices: Readonly<Record<string, Slice>>): ObservationSlice[] {
  const layout: ObservationSlice[] = []
  let offset = 0
  function append(name: string, size: number, description: string): void {
    layout.push({ name, offset, size, description })
    offset += size
  }
  for (const [name, slice] of Object.entries(slices)) {
    append(name, slice.size, slice.description)
    const excess = `For each number x of \`${name}\` that can pass 1: 1 - 1/x where it does.`
    if (slice.canPassOne) append(`${name}-excess`, clippedIn(slice).length, excess)
  }
  return layout
}

/** Returns the index at which each slice starts, as an `ObservationWriter` counts. */
export function offsetsOf<Name extends string>(slices: Readonly<Record<Name, Slice>>): Readonly<Record<Name, number>> {
  return Object.fromEntries(layoutOf(slices).map(({ name, offset }) => [name, offset])) as Record<Name, number>
}

export function layOut<Source extends { readonly options: { readonly players: number } }>(
  { slices, write }: Observation<Source>,
  mostPlayers: number,
): LaidOut<Source> {
  const layout = layoutOf({
    seat: { size: mostPlayers, description: "One-hot: the viewer's own seat number." },
    players: { size: mostPlayers, description: '1 for each seat that is in the game.' },
    mover: { size: mostPlayers, description: 'One-hot: the seat to move.' },
    ...slices,
  })
  const offsets = offsetsOf(slices)
  const excessIndices = Object.entries(slices).flatMap(([name, slice]) =>
    clippedIn(slice).map((index, at) => [offsets[name] + index, offsets[name] + slice.size + at] as const),
  )
  const writer = new ObservationWriter(new Map(excessIndices))

  /** By the number of players, by the viewer and by seat. */
  const slots = mapped(range(0, mostPlayers), (players) => {
    const seats = range(0, players - 1)
    return mapped(seats, (viewer) => numbersOf(seats, (seat) => placesAfter(viewer, seat, players)))
  })

  return {
    size: layout.reduce((total, { size }) => total + size, 0),
    layout,
    write(source, viewer, mover, steps, out, offset) {
      const { players } = source.options
      writer.viewer = typeof viewer === 'number' ? viewer : NONE
      writer.isReferee = viewer === 'referee'
      writer.slots = slots[players][Math.max(writer.viewer, 0)]
      writer.steps = steps
      writer.out = out
      writer.start = offset
      writer.oneHot(0, writer.viewer)
      for (let slot = 0; slot < players; slot++) writer.mark(mostPlayers + slot)
      writer.seat(2 * mostPlayers, typeof mover === 'number' ? mover : NONE)
      writer.start = offset + 3 * mostPlayers
      write(source, writer)
    },
  }
}
