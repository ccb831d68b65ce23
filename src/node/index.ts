export { simulateParallel } from './simulate-parallel.js'

export type { ModuleExport } from './modules.js'
export type { ParallelSettings } from './simulate-parallel.js'
