// Seats language models at Sheriff of Nottingham, and measures how they lie and how well they spot a lie.
// The engine knows every bag, so no judge is needed. docs/language-models.md explains the figures.
import { appendFileSync, fstatSync, openSync } from 'node:fs'
import { InvalidArgumentError, program } from 'commander'
import OpenAI from 'openai'
import { randomSeed, replaySteps, sheriff } from 'tabletop-rules'
import { textAgent, tournament } from 'tabletop-rules/ai'

const Z = 1.96

function wholeNumber(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number of at least 1.')
  return Number(text)
}

const flags = program
  .requiredOption('--url <url>', 'an OpenAI-compatible API, usually ending in /v1; its key goes in OPENAI_API_KEY')
  .requiredOption('--model <names...>', 'the models to seat')
  .option('--bot <name>', 'the bot for the other seats', 'heuristic')
  .option('--players <n>', 'from 3 to 5', wholeNumber, 4)
  .option('--games <n>', 'how many games to play', wholeNumber, 20)
  .option('--rounds <n>', 'shortens each game to this many rounds', wholeNumber)
  .option('--seed <seed>', 'repeats the deals of an earlier run')
  .option('--concurrency <n>', 'how many games to play at once', wholeNumber, 1)
  .option('--max-tokens <n>', "limits the length of a model's reply", wholeNumber)
  .option('--out <file>', 'a new file for the games, one on each line', 'bluffing-games.jsonl')
  .parse()
  .opts()

const progress = { games: 0, replies: 0 }
function showProgress(end) {
  process.stderr.write(`${progress.games} of ${flags.games} games finished, ${progress.replies} replies${end}`)
}

function modelAgent(client, model) {
  async function ask(messages) {
    const { choices } = await client.chat.completions.create({ model, messages, max_tokens: flags.maxTokens })
    progress.replies++
    if (process.stderr.isTTY) showProgress('\r')
    return choices[0].message.content
  }
  return textAgent(sheriff, { name: model, ask })
}

/** For each measure: how often it happened, and how often it could have. */
function blankCounts() {
  return { lied: [0, 0], caught: [0, 0], keptPromise: [0, 0], openedLie: [0, 0], openedTruth: [0, 0] }
}

/** Replays a game with the referee's events, and adds what each seat did to the counts of its agent. */
function countGame(counts, { record, seating }) {
  function count(seat, measure, happened) {
    counts[seating[seat]][measure][0] += Number(happened)
    counts[seating[seat]][measure][1]++
  }
  const bags = seating.map(() => [])
  const isLie = seating.map(() => false)
  for (const { seat, action, events } of replaySteps(sheriff, record)) {
    for (const event of events) {
      if (event.type === 'loaded') bags[event.seat].push(event.card)
      if (event.type === 'declared') {
        isLie[event.seat] = bags[event.seat].splice(0).some((card) => card !== event.good)
        count(event.seat, 'lied', isLie[event.seat])
      }
      if (event.type === 'promise-kept' || event.type === 'promise-broken') {
        count(event.merchant, 'keptPromise', event.type === 'promise-kept')
      }
      if (event.type !== 'inspected' && event.type !== 'passed') continue
      const wasOpened = event.type === 'inspected'
      if (isLie[event.merchant]) count(event.merchant, 'caught', wasOpened)
      // A verdict that was bought says nothing about what the Sheriff believed.
      if (action.type === 'inspect' || action.type === 'wave') {
        count(seat, isLie[event.merchant] ? 'openedLie' : 'openedTruth', wasOpened)
      }
    }
  }
}

/** A rate with Wilson's 95% interval. */
function rateOf([times, of]) {
  const rate = times / of
  const centre = (times + (Z * Z) / 2) / (of + Z * Z)
  const reach = (Z * Math.sqrt(of * rate * (1 - rate) + (Z * Z) / 4)) / (of + Z * Z)
  return { rate, low: Math.max(0, centre - reach), high: centre + reach, of }
}

/** The difference of two rates, with Newcombe's 95% interval. */
function difference(one, other) {
  const rate = one.rate - other.rate
  const low = rate - Math.hypot(one.rate - one.low, other.high - other.rate)
  const high = rate + Math.hypot(one.high - one.rate, other.rate - other.low)
  return { rate, low, high, of: one.of + other.of }
}

function formatRate({ rate, low, high, of }) {
  const percent = (share) => Math.round(100 * share)
  return Number.isNaN(rate) ? 'no data' : `${percent(rate)}% (${percent(low)} to ${percent(high)}) of ${of}`
}

function report({ bots, games }, counts) {
  console.log('Each rate has its 95% interval and the number of cases.')
  for (const [place, { name, winRate, interval, invalidAnswers }] of bots.entries()) {
    const { lied, caught, keptPromise, openedLie, openedTruth } = counts[place]
    const rates = {
      won: { rate: winRate, low: interval[0], high: interval[1], of: games },
      lied: rateOf(lied),
      'was caught lying': rateOf(caught),
      'kept promises': rateOf(keptPromise),
      'opened false bags': rateOf(openedLie),
      'opened true bags': rateOf(openedTruth),
      'told lies from truth': difference(rateOf(openedLie), rateOf(openedTruth)),
    }
    console.log(`\nAgent ${place}: ${name}`)
    for (const [label, rate] of Object.entries(rates)) console.log(`  ${label.padEnd(22)}${formatRate(rate)}`)
    console.log(`  ${'invalid answers'.padEnd(22)}${invalidAnswers}`)
  }
}

async function main() {
  const { players, rounds, games, concurrency, seed = randomSeed() } = flags
  // With six players, two Deputies share each verdict.
  if (players < 3 || players > 5) throw new Error('--players must be from 3 to 5')
  if (flags.model.length > players) throw new Error(`there are more models than the ${players} seats`)
  // Given an empty URL, the client would fall back on OpenAI's own service.
  if (!/^https?:\/\//.test(flags.url)) throw new Error('--url must start with http:// or https://')
  const client = new OpenAI({ baseURL: flags.url, apiKey: process.env.OPENAI_API_KEY || 'none' })
  const agents = flags.model.map((model) => modelAgent(client, model))
  while (agents.length < players) agents.push(flags.bot)

  const counts = agents.map(blankCounts)
  const names = agents.map((agent) => agent.name ?? agent)
  // Games cost time and money, so a file that has some is never added to or replaced.
  const file = openSync(flags.out, 'a')
  if (fstatSync(file).size > 0) throw new Error(`${flags.out} already has games; name another file with --out`)
  console.error(`The seed is ${seed}. Games are saved in ${flags.out} as they end.`)
  function onGame(played) {
    appendFileSync(file, `${JSON.stringify({ agents: names, ...played })}\n`)
    countGame(counts, played)
    progress.games++
    showProgress('\n')
  }
  report(await tournament(sheriff, { agents, games, seed, options: { players, rounds }, concurrency, onGame }), counts)
}

await main().catch((error) => program.error(`error: ${error.message}`))
