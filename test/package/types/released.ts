// This file is only compiled. It is written against 0.1.0, and every later release must compile it unchanged.
import { createRecord, fiefdom, games, meeples, replay, RulesError, sheriff } from 'tabletop-rules'
import type { AnyGame, AnyView, BaseOptions, BaseState, BaseView, ChanceMode, ErrorCode, Game } from 'tabletop-rules'
import type { FiefdomOptions, GameRecord, MeeplesOptions, OptionSpec, Refusal, Result } from 'tabletop-rules'
import type { SheriffAction, SheriffEvent, SheriffOptions, SheriffState, SheriffView } from 'tabletop-rules'
import { createEnv, mctsBot, randomBot, simulate } from 'tabletop-rules/ai'
import { arbitraryGame, arbitraryOptions, checkLaws } from 'tabletop-rules/testing'

// A game of the user's own, with the members that 0.1.0 had and no others.
// prettier-ignore
type Members =
  | 'rulesVersion' | 'optionSpecs' | 'initialState' | 'legalActions' | 'apply' | 'currentPlayer' | 'isTerminal' | 'scores'
  | 'scoreBreakdown' | 'formatAction' | 'parseAction' | 'parseState' | 'violations' | 'step' | 'initialEvents' | 'viewEvents'
  | 'chanceOutcomes' | 'sampleState' | 'stateKey' | 'viewKey' | 'observe' | 'observationSize' | 'observationLayout'
  | 'actionCount' | 'actionId' | 'actionFromId' | 'legalActionIds' | 'actionMask' | 'clone' | 'applyIdInPlace' | 'playoutInPlace'
type Take = { type: 'take'; count: number }
type NimState = BaseState & { left: number }
type NimView = BaseView<Take> & { left: number }
type Nim = Game<NimState, Take, NimView, { game: string; type: 'took' }, BaseOptions>
declare const rest: Pick<Nim, Members>

const tooMany: Refusal = { code: 'illegal-action', reason: 'too-many', message: 'take 1 to 3' }
const lastMatch: Result = { scores: [1, 0], ranks: [1, 2], winners: [0], reason: 'last-match', truncated: false }
const nim: Nim = {
  ...rest,
  id: 'nim',
  whyIllegal: () => tooMany,
  whyIllegalInView: () => tooMany,
  result: () => lastMatch,
  view: ({ game, options, left }, viewer) => ({
    game,
    viewer,
    options,
    left,
    currentPlayer: 0,
    legalActions: [],
    result: null,
  }),
}
simulate(nim, { games: 1, seed: 1, bots: [randomBot(nim), mctsBot(nim, { iterations: 1 })] })
createEnv(nim, { count: 1, seed: 1 }).step([0])
replay(nim, createRecord(nim, 1, { players: 2 }, [{ type: 'take', count: 1 }])).left.toFixed()
arbitraryGame(nim, arbitraryOptions(nim))
checkLaws(nim)

// Wrappers, which may have an id, refusals and endings of their own.
type SheriffLike = Game<SheriffState, SheriffAction, SheriffView, SheriffEvent, SheriffOptions>
const strict: SheriffLike = { ...sheriff, id: 'strict-sheriff', whyIllegal: () => tooMany, result: () => lastMatch }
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
firstMoves(byId.get('fiefdom') ?? games.meeples)

// Literals of all the options.
const chance: ChanceMode = 'manual'
const sheriffOptions: SheriffOptions = {
  players: 4,
  edition: 1,
  royalGoods: false,
  handSize: 6,
  removedCards: 0,
  firstSheriff: 0,
  rounds: 8,
  haggleRounds: 2,
  maxGoldOffer: 250,
  chance,
}
const fiefdomOptions: FiefdomOptions = {
  players: 4,
  regionFree: false,
  upgrade: 'matching',
  numbering: [2, 5, 9, 4, 8, 10, 3, 6, 11, 12],
  targetScore: 11,
  maxOffers: 3,
  maxRounds: 500,
  chance,
}
const meeplesOptions: MeeplesOptions = {
  players: 4,
  bosses: false,
  drifters: false,
  skip: false,
  ghostlyMadame: false,
  facades: false,
  maxRounds: 100,
  chance,
}
sheriff.initialState(1, sheriffOptions)
fiefdom.initialState(1, fiefdomOptions)
meeples.initialState(1, meeplesOptions)
const record: GameRecord<SheriffOptions> = {
  format: 'tabletop-rules/record',
  version: 1,
  game: 'sheriff',
  rulesVersion: 1,
  seed: '1',
  options: sheriffOptions,
  actions: [],
}
replay(sheriff, record, 0)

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

// A form that goes through the options by their keys.
for (const name of Object.keys(sheriff.optionSpecs) as (keyof SheriffOptions)[])
  sheriff.optionSpecs[name].description.trim()
