// Measures the built package: `npm run bench`.
import { execFileSync } from 'node:child_process'
import { availableParallelism, cpus } from 'node:os'
import { fileURLToPath } from 'node:url'
import { createRng, fiefdom, meeples, sheriff } from 'tabletop-rules'
import { simulateParallel } from 'tabletop-rules/node'
import { playBaseline } from './baseline.js'
import { ALL_VARIANTS, PATHS } from './paths.js'

const GAMES = [meeples, sheriff, fiefdom]
const SLICE_MS = 60
const WARM_UP_ROUNDS = 3
const ROUNDS = 11
const DECISIONS = 4_000_000

/** V8 starts it at 1 MB and lets any busy program grow it to this, which would be taken for the program's own growth. */
const YOUNG_GENERATION = ['--min-semi-space-size=16', '--max-semi-space-size=16']

const rng = createRng('speed')
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1]
const rounded = (number) => String(Number(number.toPrecision(3)))

function printTable(title, rows) {
  console.log(`\n${title}`)
  console.table(
    Object.fromEntries(
      rows.map(([name, cell]) => [name, Object.fromEntries(GAMES.map((game) => [game.id, cell(game)]))]),
    ),
  )
}

/** Units of work a second, over one short slice. */
function rateOf(work) {
  const start = performance.now()
  let done = 0
  while (performance.now() - start < SLICE_MS) done += work()
  return (1000 * done) / (performance.now() - start)
}

/** The paths take turns in one process, each after a slice of the baseline. */
function measureRates(paths) {
  const runs = paths.flatMap(({ name, prepare }) =>
    GAMES.map((game) => ({ name, game, work: prepare(game), rates: [] })),
  )
  const baselines = []
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const run of runs) {
      const [baseline, rate] = [rateOf(() => playBaseline(rng)), rateOf(run.work)]
      if (round < 0) continue
      baselines.push(baseline)
      run.rates.push(rate)
    }
  }
  return {
    baseline: median(baselines),
    rate: (name, game) => median(runs.find((run) => run.name === name && run.game === game).rates),
  }
}

function reportRates() {
  const { baseline, rate } = measureRates(PATHS)
  const both = (perSecond) => `${Number(rounded(perSecond)).toLocaleString('en')} (${rounded(perSecond / baseline)})`
  printTable(
    `A second, and as multiples of the baseline's ${rounded(baseline)}`,
    PATHS.filter(({ against }) => !against).map(({ name }) => [name, (game) => both(rate(name, game))]),
  )
  printTable(
    'Speed kept with every variant on',
    PATHS.filter(({ against }) => against).map(({ name, against }) => [
      against,
      (game) => `${Math.round((100 * rate(name, game)) / rate(against, game))}%`,
    ]),
  )
}

function statesOf(game, seed, options) {
  const states = [game.initialState(seed, options)]
  for (let legal; (legal = game.legalActions(states.at(-1))).length > 0;) {
    states.push(game.apply(states.at(-1), legal[Math.floor(rng() * legal.length)]))
  }
  return states
}

function largestState(game) {
  const options = { ...ALL_VARIANTS[game.id], players: game.optionSpecs.players.max }
  let bytes = 0
  for (let seed = 0; seed < 10; seed++)
    for (const state of statesOf(game, seed, options)) bytes = Math.max(bytes, JSON.stringify(state).length)
  return bytes
}

/** The cost of an action in the last quarter of a game, over its cost in the second, when the board has filled. */
function lateCost(game) {
  const games = [0, 1, 2, 3, 4].map((seed) => statesOf(game, seed).slice(0, -1))
  const quarter = (at) =>
    games.flatMap((states) => states.slice((at * states.length) / 4, ((at + 1) * states.length) / 4).slice(-100))
  const [early, late] = [quarter(1), quarter(3)].map(
    (states) => () => states.map((state) => game.apply(state, game.legalActions(state).at(-1))).length,
  )
  const ratio = median(Array.from({ length: ROUNDS }, () => rateOf(early) / rateOf(late)))
  return ratio.toFixed(2)
}

/** About as many decisions in each game. */
const runLength = (game, decisions) => Math.round(decisions / { meeples: 270, sheriff: 900, fiefdom: 10_000 }[game.id])

function memoryGrowth(game) {
  const script = fileURLToPath(new URL('peak-memory.js', import.meta.url))
  const peak = (decisions) =>
    Number(execFileSync(process.execPath, [...YOUNG_GENERATION, script, game.id, runLength(game, decisions)]))
  const ratio = peak(DECISIONS) / peak(DECISIONS / 10)
  return ratio.toFixed(2)
}

async function workerGain(game) {
  async function secondsWith(workers) {
    const start = performance.now()
    await simulateParallel(game, { games: runLength(game, 4 * DECISIONS), seed: 'workers', workers })
    return performance.now() - start
  }
  return ((await secondsWith(1)) / (await secondsWith(2))).toFixed(2)
}

console.log(`Node ${process.version}, ${availableParallelism()} processors: ${cpus()[0]?.model}`)
reportRates()
const gains = new Map()
for (const game of GAMES) gains.set(game, await workerGain(game))
printTable('Scale', [
  ['two workers over one', (game) => gains.get(game)],
  ['largest state in bytes', largestState],
  ['cost of a late action over an early one', lateCost],
  ['peak memory at ten times the games', memoryGrowth],
])
