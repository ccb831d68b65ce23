// A game lays its observation out in the natural way, and says of each number which release brought it. The public
// order is by release, so the numbers of a release keep their places for good.
import type { BaseOptions, Mover, ObservationSlice, Viewer } from './contract.js'
import { NONE, range } from './lists.js'
import { SliceLister, SliceWriter, type Sparse } from './slice-writer.js'

/** One number of an observation. Releases count from 1. */
interface Cell {
  readonly since: number
  /** For a number that can pass 1: the release that brought a second number, for what the first one clips. */
  readonly excessSince: number | null
}

export type Cells = readonly Cell[]

/** Numbers that stay within 0 to 1. */
export function cells(count: number): Cells {
  return range(1, count).map(() => ({ since: 1, excessSince: null }))
}

/** Numbers that can pass 1. */
export function unbounded(count: number): Cells {
  return range(1, count).map(() => ({ since: 1, excessSince: 2 }))
}

/** Numbers that a later release brought. */
export function addedIn(release: number, ...parts: Cells[]): Cells {
  return parts.flat().map(({ since, excessSince }) => ({
    since: Math.max(since, release),
    excessSince: excessSince && Math.max(excessSince, release),
  }))
}

/** A row of numbers for each of some things, such as seats. */
export function each(things: Cells, ...row: Cells[]): Cells {
  return things.flatMap(({ since }) => addedIn(since, ...row))
}

export interface Slice<State> {
  readonly name: string
  readonly cells: Cells
  readonly description: string
  /** Writes only what `out.viewer` may know. */
  readonly write: (state: State, out: SliceWriter) => void
}

type Encode<State, Out> = (
  state: State,
  viewer: Viewer,
  mover: Mover | null,
  steps: number,
  out: Out,
  offset: number,
) => void

export interface Observation<State> {
  /** The size in each release, up to today's. */
  readonly sizes: readonly number[]
  readonly layout: readonly ObservationSlice[]
  /** Fills zeros from `offset` on. A buffer that ends early gets the first part. */
  readonly write: Encode<State, Float32Array>
  /** Adds the same numbers to a list. */
  readonly list: Encode<State, Sparse>
}

/** The slices that every game starts with. */
export function commonSlices<Phase extends string>(
  seats: Cells,
  ...phasesByRelease: (readonly Phase[])[]
): Slice<{ readonly phase: Phase }>[] {
  const phases = phasesByRelease.flat()
  return [
    {
      name: 'seat',
      cells: seats,
      description: "One-hot: the viewer's own seat number.",
      write(_, out) {
        out.oneHot(0, out.viewer)
      },
    },
    {
      name: 'players',
      cells: seats,
      description: '1 for each seat that is in the game.',
      write(_, out) {
        for (let slot = 0; slot < out.players; slot++) out.mark(slot)
      },
    },
    {
      name: 'mover',
      cells: seats,
      description: 'One-hot: the seat to move.',
      write(_, out) {
        out.seat(0, out.mover)
      },
    },
    {
      name: 'phase',
      cells: phasesByRelease.flatMap((names, at) => addedIn(at + 1, cells(names.length))),
      description: `One-hot: ${phases.join(', ')}.`,
      write({ phase }, out) {
        out.oneHot(0, phases.indexOf(phase))
      },
    },
  ]
}

export function defineObservation<State extends { readonly options: BaseOptions }>(
  slices: readonly Slice<State>[],
): Observation<State> {
  const all = slices.flatMap((slice) => slice.cells)
  const starts = slices.map((_, at) => slices.slice(0, at).flatMap((slice) => slice.cells).length)
  const writes = slices.map(({ write }) => write)
  const places = new Int32Array(all.length)
  const excessPlaces = new Int32Array(all.length).fill(NONE)
  const layout: ObservationSlice[] = []
  const sizes: number[] = []
  let size = 0

  /** Gives the next places to those numbers of a slice that pass a test. A slice's later parts are numbered. */
  function place(
    at: number,
    into: Int32Array,
    isDue: (cell: Cell) => boolean,
    name: string,
    description: string,
  ): void {
    const offset = size
    for (const [index, cell] of slices[at].cells.entries()) if (isDue(cell)) into[starts[at] + index] = size++
    if (size === offset) return
    const isFirst = !layout.some((slice) => slice.name === name)
    layout.push(
      isFirst
        ? { name, offset, size: size - offset, description }
        : {
            name: `${name}-${sizes.length + 1}`,
            offset,
            size: size - offset,
            description: `The numbers of \`${name}\` that its first part has no room for, in the same order.`,
          },
    )
  }

  for (const release of range(1, Math.max(...all.map((cell) => cell.excessSince ?? cell.since)))) {
    for (const [at, { name, description }] of slices.entries()) {
      place(at, places, ({ since }) => since === release, name, description)
    }
    for (const [at, { name }] of slices.entries()) {
      const description = `For each number x of \`${name}\` that can pass 1: 1 - 1/x where it does.`
      place(at, excessPlaces, ({ excessSince }) => excessSince === release, `${name}-excess`, description)
    }
    sizes.push(size)
  }

  function run(
    out: SliceWriter,
    state: State,
    viewer: Viewer,
    mover: Mover | null,
    steps: number,
    offset: number,
  ): void {
    out.viewer = typeof viewer === 'number' ? viewer : NONE
    out.isReferee = viewer === 'referee'
    out.mover = typeof mover === 'number' ? mover : NONE
    out.players = state.options.players
    out.steps = steps
    out.offset = offset
    for (let at = 0; at < writes.length; at++) {
      out.start = starts[at]
      writes[at](state, out)
    }
  }

  const writer = new SliceWriter(places, excessPlaces)
  const lister = new SliceLister(places, excessPlaces)
  return {
    sizes,
    layout,
    write(state, viewer, mover, steps, out, offset) {
      writer.out = out
      run(writer, state, viewer, mover, steps, offset)
    },
    list(state, viewer, mover, steps, out, offset) {
      lister.list = out
      run(lister, state, viewer, mover, steps, offset)
    },
  }
}
