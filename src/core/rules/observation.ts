// An observation is a row of named slices. A game lists its slices, and each writes its own numbers.
import type { Mover, ObservationSlice, Viewer } from '../contract.js'
import { indexOf, mapped, NONE, numbersOf, placesAfter, range } from '../util/lists.js'
import { SliceWriter } from './slice-writer.js'

/** A named part of an observation, written from a `Source`, which is a view or a state. */
export interface Slice<Source> {
  /** Its name in `observationLayout`. */
  readonly name: string
  /** How many numbers it has. */
  readonly size: number
  /** What the numbers mean. */
  readonly description: string
  /** Picks the numbers that can pass 1. They are clipped, and a slice `<name>-excess` follows with what was cut off. */
  readonly canPassOne?: (index: number) => boolean
  /** Writes the numbers that are not 0. */
  readonly write: (source: Source, out: SliceWriter) => void
}

/** The slices of a game, laid end to end. */
export interface Observation<Source> {
  readonly size: number
  readonly layout: readonly ObservationSlice[]
  /** Fills zeros from `offset` on. `steps` is how far the board is rotated. */
  write(source: Source, viewer: Viewer, mover: Mover | null, steps: number, out: Float32Array, offset: number): void
}

/** The slices that every observation starts with. */
function seatSlices(size: number): Slice<unknown>[] {
  return [
    {
      name: 'seat',
      size,
      description: "One-hot: the viewer's own seat number.",
      write(_, out) {
        out.oneHot(0, out.viewer)
      },
    },
    {
      name: 'players',
      size,
      description: '1 for each seat that is in the game.',
      write(_, out) {
        for (let slot = 0; slot < out.players; slot++) out.mark(slot)
      },
    },
    {
      name: 'mover',
      size,
      description: 'One-hot: the seat to move.',
      write(_, out) {
        out.seat(0, out.mover)
      },
    },
  ]
}

export function phaseSlice<Phase extends string>(phases: readonly Phase[]): Slice<{ readonly phase: Phase }> {
  return {
    name: 'phase',
    size: phases.length,
    description: `One-hot: ${phases.join(', ')}.`,
    write({ phase }, out) {
      out.mark(indexOf(phases, phase))
    },
  }
}

export function layOut<Source extends { readonly options: { readonly players: number } }>(
  ownSlices: readonly Slice<Source>[],
  mostPlayers: number,
): Observation<Source> {
  const slices = [...seatSlices(mostPlayers), ...ownSlices]
  const writes = slices.map(({ write }) => write)
  const starts: number[] = []
  const layout: ObservationSlice[] = []
  const excessPlaces = new Map<number, number>()
  let total = 0

  function append(name: string, size: number, description: string): number {
    layout.push({ name, offset: total, size, description })
    total += size
    return total - size
  }

  for (const { name, size, description, canPassOne } of slices) {
    const start = append(name, size, description)
    starts.push(start)
    if (!canPassOne) continue
    const clipped = range(0, size - 1).filter(canPassOne)
    const excess = `For each number x of \`${name}\` that can pass 1: 1 - 1/x where it does.`
    const first = append(`${name}-excess`, clipped.length, excess)
    clipped.forEach((index, at) => excessPlaces.set(start + index, first + at))
  }

  /** By the number of players, by the viewer and by seat. */
  const slots = mapped(range(0, mostPlayers), (players) => {
    const seats = range(0, players - 1)
    return mapped(seats, (viewer) => numbersOf(seats, (seat) => placesAfter(viewer, seat, players)))
  })
  const writer = new SliceWriter(excessPlaces)
  return {
    size: total,
    layout,
    write(source, viewer, mover, steps, out, offset) {
      writer.viewer = typeof viewer === 'number' ? viewer : NONE
      writer.isReferee = viewer === 'referee'
      writer.mover = typeof mover === 'number' ? mover : NONE
      writer.players = source.options.players
      writer.slots = slots[writer.players][Math.max(writer.viewer, 0)]
      writer.steps = steps
      writer.out = out
      writer.offset = offset
      for (let at = 0; at < writes.length; at++) {
        writer.start = offset + starts[at]
        writes[at](source, writer)
      }
    },
  }
}
