// A wrapper keeps the secrets of the library's game, unless its views and its events both open them. These checks are
// quick, and find the usual leaks at once. Twin games find the others.
import { pickFrom } from '../../core/chance/rng.js'
import { demand, demandSame, type Moment, type Turn } from '../law.js'
import { has, seatsOf } from '../subject.js'
import { attempt, fieldOf, isSame, isTree, shown } from '../values.js'
import { inAnyMode, whose } from './views.js'

export function inViews({ game, stock, inherits, state, rng }: Moment): void {
  if (!stock || !has(stock, 'view', 'sampleState') || !has(game, 'view')) return
  if (inherits('view') || !inherits('initialState', 'apply', 'viewEvents')) return
  const viewer = pickFrom([...seatsOf(game, state), 'spectator' as const], rng())
  const twin = stock.sampleState(stock.view(state, viewer), Math.floor(rng() * 1000))
  const [found, due] = [state, twin].map((each) => inAnyMode(game.view(each, viewer)))
  demandSame(found, due, `${whose(viewer)} changes with what that viewer cannot know`)
}

export function inEvents({ game, stock, inherits, state, action, next }: Turn): void {
  if (!stock || !has(stock, 'view', 'viewEvents') || !has(game, 'step', 'view', 'viewEvents', 'currentPlayer')) return
  if (inherits('viewEvents')) return
  const { events } = game.step(state, game.currentPlayer(state) ?? 0, [action])
  for (const viewer of [...seatsOf(game, state), 'spectator'] as const) {
    const leaked = events.find((event) => {
      const [told, due] = [game, stock].map(({ viewEvents }) => attempt(() => viewEvents([event], viewer)))
      if (!told || !due || told.length === 0 || !isTree(event)) return false
      const isKept = (key: string): boolean => !isSame(fieldOf(due[0], key), event[key])
      return Object.keys(event).some((key) => isKept(key) && isSame(fieldOf(told[0], key), event[key]))
    })
    const mayBeOpen = (): boolean =>
      !isSame(
        game.view(next, viewer),
        attempt(() => stock.view(next, viewer)),
      )
    demand(
      leaked === undefined || mayBeOpen(),
      `viewEvents tells ${shown(leaked)}, which ${whose(viewer)} keeps secret`,
    )
  }
}
