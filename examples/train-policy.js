// Trains a linear policy for two-player A Fistful of Meeples by self-play (REINFORCE), then tries it against random play.
// Usage: node examples/train-policy.js [games]
import { createRng, meeples as game } from 'tabletop-rules'
import { createEnv, simulate } from 'tabletop-rules/ai'

const GAMES = Number(process.argv[2] ?? 100_000)
// In a short game it is clearer which actions earned the reward. The test at the end plays games of full length.
const OPTIONS = { players: 2, maxRounds: 8 }
const LEARNING_RATE = 0.05

const { observationSize: size, actionCount } = game
const weights = Array.from({ length: actionCount }, () => new Float32Array(size))
const squares = Array.from({ length: actionCount }, () => new Float32Array(size).fill(1))
const rng = createRng('training')

/** An observation is mostly zeros, so the policy reads only the other numbers. A square root makes small counts matter. */
function featuresOf(observation) {
  const features = { at: [], values: [] }
  for (let at = 0; at < size; at++) {
    if (observation[at] === 0) continue
    features.at.push(at)
    features.values.push(Math.sqrt(observation[at]))
  }
  return features
}

function scoreOf(id, { at, values }) {
  let score = 0
  for (let each = 0; each < at.length; each++) score += weights[id][at[each]] * values[each]
  return score
}

/** Draws one of the legal ids, by the softmax of their scores. */
function decide(legal, features) {
  const scores = legal.map((id) => scoreOf(id, features))
  const top = Math.max(...scores)
  const odds = scores.map((score) => Math.exp(score - top))
  const total = odds.reduce((sum, odd) => sum + odd)
  const chances = odds.map((odd) => odd / total)
  let rest = rng()
  const chosen = legal.find((_, each) => (rest -= chances[each]) < 0) ?? legal[0]
  return { legal, features, chances, chosen }
}

/** Makes a choice likelier if its seat won, and rarer if it lost. A weight that has moved much moves less (AdaGrad). */
function learn({ legal, features: { at, values }, chances, chosen }, reward, rate) {
  for (const [each, id] of legal.entries()) {
    const push = reward * (Number(id === chosen) - chances[each])
    for (let one = 0; one < at.length; one++) {
      const gradient = push * values[one]
      squares[id][at[one]] += gradient ** 2
      weights[id][at[one]] += (rate * gradient) / Math.sqrt(squares[id][at[one]])
    }
  }
}

function train() {
  const env = createEnv(game, { count: 32, seed: 'training', options: OPTIONS })
  const histories = Array.from({ length: env.count }, () => [])
  for (let played = 0; played < GAMES;) {
    const ids = histories.map((history, index) => {
      const legal = []
      for (let id = 0; id < actionCount; id++) if (env.masks[index * actionCount + id]) legal.push(id)
      if (legal.length === 1) return legal[0]
      const choice = decide(legal, featuresOf(env.observations.subarray(index * size, (index + 1) * size)))
      history.push({ seat: env.currentPlayers[index], choice })
      return choice.chosen
    })
    env.step(ids)
    for (const [index, history] of histories.entries()) {
      if (!env.terminated[index] && !env.truncated[index]) continue
      const rate = LEARNING_RATE * (1 - played / GAMES)
      for (const { seat, choice } of history.splice(0)) learn(choice, env.rewards[index * env.players + seat], rate)
      played++
    }
  }
}

/** The policy as a bot that takes its best action. `featuresFor` returns the features of a view. */
function botOf(featuresFor) {
  return (view) => {
    const features = featuresFor(view)
    const scores = view.legalActions.map((action) => scoreOf(game.actionId(action), features))
    return view.legalActions[scores.indexOf(Math.max(...scores))]
  }
}

function report(label, bot) {
  const { bots } = simulate(game, { games: 1000, seed: 'test', options: { players: 2 }, bots: [bot, 'random'] })
  const [rate, low, high] = [bots[0].winRate, ...bots[0].interval].map((share) => (100 * share).toFixed(1))
  console.log(`${label} wins ${rate}% against random play (95% interval ${low} to ${high})`)
}

const seeing = botOf((view) => featuresOf(game.observe(view)))
report('Untrained, the policy', seeing)
train()
report(`After ${GAMES} games it`, seeing)

// As a control, the policy is always shown the same observation. If observations told it nothing, it would do as well.
const opening = featuresOf(game.observe(game.view(game.initialState(0, OPTIONS), 0)))
report(
  'Blindfolded, it',
  botOf(() => opening),
)
