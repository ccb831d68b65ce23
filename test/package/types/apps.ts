// This file is only compiled. It has the kinds of code that apps write around the library's types.
import { fiefdom, games, meeples, RulesError, sheriff } from 'tabletop-rules'
import type { AnyGame, AnyView, ErrorCode, Game, OptionSpec, Refusal, Result } from 'tabletop-rules'
import type { Sheriff, SheriffEvent, SheriffView } from 'tabletop-rules'
import { createEnv, simulate } from 'tabletop-rules/ai'
import { checkLaws } from 'tabletop-rules/testing'

const tooMany: Refusal = { code: 'illegal-action', reason: 'too-many', message: 'take 1 to 3' }
const lastMatch: Result = { scores: [1, 0], ranks: [1, 2], winners: [0], reason: 'last-match', truncated: false }

// Wrappers, which may have an id, refusals and endings of their own.
const strict: Sheriff = { ...sheriff, id: 'strict-sheriff', whyIllegal: () => tooMany, result: () => lastMatch }
const blind = { ...sheriff, observe: (view: SheriffView) => new Float32Array(view.seats.length) }
const logged: typeof sheriff = { ...sheriff, apply: (state, action) => sheriff.apply(state, action) }
for (const wrapper of [strict, blind, logged]) simulate(wrapper, { games: 1, seed: 1, bots: 'random' })
createEnv(blind, { count: 1, seed: 1 })
checkLaws(strict)
const chosen: AnyGame[] = [sheriff, fiefdom, meeples, { ...games.sheriff, scores: () => [] }]
const byId = new Map<string, AnyGame>(chosen.map((game) => [game.id, game]))

// Generic code over any game.
function firstMoves<State, Action, View, Event, Options>(game: Game<State, Action, View, Event, Options>): Action[] {
  return game.legalActions(game.initialState(1))
}
firstMoves(sheriff).map(sheriff.formatAction)
const fallback: AnyGame = games.meeples
firstMoves(byId.get('fiefdom') ?? fallback)

// A lobby's form, which handles every kind of option.
function defaultOf(spec: OptionSpec): unknown {
  switch (spec.type) {
    case 'boolean':
    case 'choice':
    case 'permutation':
    case 'seat':
    case 'integer':
      return spec.default
    default:
      return spec satisfies never
  }
}
Object.values(sheriff.optionSpecs).map(defaultOf)
Object.values(games.fiefdom.optionSpecs).map(defaultOf)

// Reasons as plain strings, and every code.
const messages: Record<string, string> = { 'bag-full': 'Le sac est plein' }
const refused: Refusal | null = sheriff.whyIllegal(sheriff.initialState(1), { type: 'close' })
const reason: string = refused?.reason ?? new RulesError('illegal-action', 'no', { reason: 'mine' }).reason
messages[reason].trim()
const statuses: Record<ErrorCode, number> = {
  'malformed-action': 400,
  'game-over': 409,
  'not-your-turn': 409,
  'illegal-action': 422,
  'invalid-seed': 400,
  'invalid-options': 400,
  'invalid-argument': 400,
  'invalid-state': 400,
  'invalid-record': 400,
  'unsupported-version': 400,
  'too-large': 413,
}
statuses[tooMany.code].toFixed()

// Fields that hold a seat stay numbers.
declare const view: AnyView
declare const event: SheriffEvent
if (view.game === 'sheriff') view.seats[view.sheriff].gold.toFixed()
if (event.type === 'gold-paid') event.to.toFixed()
