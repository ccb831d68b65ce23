import type { BaseView, ObservationSlice } from './contract.js'

/** Writes one slice of an observation. */
export class SliceWriter {
  /** Where the slice that is being written starts. */
  offset = 0

  constructor(
    private readonly out: Float32Array,
    private readonly ownSeat: number,
    private readonly players: number,
  ) {}

  /** Where a seat comes when the viewer's is first and the others follow clockwise. */
  slot(seat: number): number {
    return seat < this.ownSeat ? seat - this.ownSeat + this.players : seat - this.ownSeat
  }

  /** Adds to a number of the slice, clipping it to 0 to 1. */
  add(index: number, value = 1): void {
    const total = this.out[this.offset + index] + value
    this.out[this.offset + index] = total > 1 ? 1 : total > 0 ? total : 0
  }

  /** Writes numbers side by side from `index` on. */
  row(index: number, ...values: (number | boolean)[]): void {
    for (let at = 0; at < values.length; at++) this.add(index + at, +values[at])
  }

  /** Marks a seat, if there is one, in a one-hot that starts at `index`. */
  seat(seat: number | string | null, index = 0): void {
    if (typeof seat === 'number') this.add(index + this.slot(seat))
  }

  /** Adds to the number of a name, if there is one, in a row of all `names` that starts at `index`. */
  name<Name>(names: readonly Name[], name: Name | null, index = 0, value = 1): void {
    if (name !== null) this.add(index + names.indexOf(name), value)
  }

  /** Counts `found` in a row of all `names` that starts at `index`, so that `full` of one name make 1. */
  names<Name>(names: readonly Name[], found: readonly Name[], index: number, full: number): void {
    for (const name of found) this.name(names, name, index, 1 / full)
  }
}

export interface Slice<View> {
  readonly name: string
  readonly size: number
  readonly description: string
  readonly write: (view: View, out: SliceWriter) => void
}

export interface Observation<View> {
  readonly size: number
  readonly layout: readonly ObservationSlice[]
  /** Fills a zeroed buffer. */
  readonly write: (view: View, out: Float32Array) => void
}

/** A slice with `width` numbers for each seat, own seat first. `write` gets the index at which the seat's start. */
export function perSeat<View extends { seats: readonly unknown[] }>(
  mostPlayers: number,
  { name, width, description }: { name: string; width: number; description: string },
  write: (seat: View['seats'][number], out: SliceWriter, index: number) => void,
): Slice<View> {
  return {
    name,
    size: mostPlayers * width,
    description: `For each seat: ${description}`,
    write(view, out) {
      for (let seat = 0; seat < view.seats.length; seat++) write(view.seats[seat], out, out.slot(seat) * width)
    },
  }
}

function commonSlices(mostPlayers: number, phases: readonly string[]): Slice<BaseView & { phase: string }>[] {
  return [
    {
      name: 'seat',
      size: mostPlayers,
      description: "One-hot: the viewer's own seat number.",
      write({ viewer }, out) {
        if (typeof viewer === 'number') out.add(viewer)
      },
    },
    {
      name: 'players',
      size: mostPlayers,
      description: '1 for each seat that is in the game.',
      write({ options }, out) {
        for (let slot = 0; slot < options.players; slot++) out.add(slot)
      },
    },
    {
      name: 'mover',
      size: mostPlayers,
      description: 'One-hot: the seat to move.',
      write({ currentPlayer }, out) {
        out.seat(currentPlayer)
      },
    },
    {
      name: 'phase',
      size: phases.length,
      description: `One-hot: ${phases.join(', ')}.`,
      write({ phase }, out) {
        out.name(phases, phase)
      },
    },
  ]
}

/** The slices that every game starts with, and then the game's own. */
export function defineObservation<View extends BaseView & { phase: string }>(
  mostPlayers: number,
  phases: readonly View['phase'][],
  own: readonly Slice<View>[],
): Observation<View> {
  const slices = [...commonSlices(mostPlayers, phases), ...own]
  const layout: ObservationSlice[] = []
  let total = 0
  for (const { name, size, description } of slices) {
    layout.push({ name, offset: total, size, description })
    total += size
  }
  return {
    size: total,
    layout,
    write(view, out) {
      const writer = new SliceWriter(out, typeof view.viewer === 'number' ? view.viewer : 0, view.options.players)
      for (const { size, write } of slices) {
        write(view, writer)
        writer.offset += size
      }
    },
  }
}
