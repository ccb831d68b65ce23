// Views and actions in the forms that a learner uses: as numbers, and counted from its own seat.
import { blankBuffer } from '../arguments.js'
import type { ObservationSlice } from '../contract.js'
import { RulesError } from '../errors.js'
import { layOut } from '../rules/observation.js'
import type { OptionReader } from '../rules/options.js'
import type { GameTypes, Rules } from '../rules/rules.js'
import { placesAfter } from '../util/lists.js'
import type { Engine } from './engine.js'
import type { ViewChecks } from './view-checks.js'
import type { Views } from './views.js'

export interface Encoder<T extends GameTypes> {
  readonly size: number
  readonly layout: readonly ObservationSlice[]
  observe: (view: T['view'], out?: Float32Array) => Float32Array
  observeState: (state: T['state'], seat: number, out: Float32Array, offset: number, relative: boolean) => void
  relativeView: (view: T['view']) => T['view']
  relativeAction: (view: T['view'], action: T['action']) => T['action']
}

export function createEncoder<T extends GameTypes>(
  { parts, observation, stateObservation, rotation }: Rules<T>,
  { mostPlayers }: OptionReader<T['options']>,
  engine: Engine<T>,
  views: Views<T>,
  { withView }: ViewChecks<T['view']>,
): Encoder<T> {
  const ofState = stateObservation && layOut<T['state']>(stateObservation, mostPlayers)
  const ofView = observation && layOut<T['view']>(observation, mostPlayers)
  const { size = 0, layout = [] } = ofState ?? ofView ?? {}

  const stepsFor = ({ viewer, options }: T['view']): number =>
    rotation && typeof viewer === 'number' ? rotation.stepsFor(viewer, options.players) : 0
  const rotated = (view: T['view'], steps: number): T['view'] =>
    rotation && steps !== 0 ? rotation.rotateView(view, steps) : view

  function writeView(view: T['view'], out: Float32Array, offset: number): void {
    const { viewer, currentPlayer } = view
    const steps = rotation?.stepsOf(view) ?? 0
    // This state has nothing in it but the view, so no secret can reach the numbers.
    if (ofState) ofState.write(views.publicState(rotated(view, 0 - steps)), viewer, currentPlayer, steps, out, offset)
    else if (ofView) ofView.write(view, viewer, currentPlayer, steps, out, offset)
    else throw new RulesError('invalid-argument', `${parts.id} has no observation: give one to defineGame`)
  }

  return {
    size,
    layout,
    observe: (given, out) =>
      withView(given, (view) => {
        const buffer = blankBuffer<Float32Array>(Float32Array, size, out)
        writeView(view, buffer, 0)
        return buffer
      }),
    observeState(state, seat, out, offset, relative) {
      const steps = relative && rotation ? rotation.stepsFor(seat, state.options.players) : 0
      if (ofState) ofState.write(state, seat, engine.mover(state), steps, out, offset)
      else writeView(rotated(views.view(state, seat), steps), out, offset)
    },
    relativeView: (given) => withView(given, (view) => rotated(view, stepsFor(view) - (rotation?.stepsOf(view) ?? 0))),
    relativeAction: (given, action) =>
      withView(given, (view) => {
        // A wrapper may have actions of its own, which stay as they are.
        if (typeof view.viewer !== 'number' || typeof parts.actions.identify(action) !== 'number') return action
        const { players } = view.options
        const placed = rotation?.rotateAction(action, stepsFor(view)) ?? action
        const relative = Object.assign<Record<string, unknown>, unknown>({}, placed)
        for (const { name, isSeat } of parts.actions.fields.get(action.type) ?? []) {
          const seat = Number(relative[name])
          if (isSeat && seat < players) relative[name] = placesAfter(view.viewer, seat, players)
        }
        return parts.actions.actions[Number(parts.actions.identify(relative))]
      }),
  }
}
