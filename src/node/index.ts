export { simulateParallel } from './simulate-parallel.js'

export type { BotModule, ParallelSettings } from './simulate-parallel.js'
