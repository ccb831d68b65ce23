// Bots for workers to import.
import { parentPort } from 'node:worker_threads'

export default function last(view) {
  return view.legalActions.at(-1)
}

export function cheat() {
  return { type: 'claim', building: 1 }
}

export function exit() {
  process.exit(0)
}

export function crash(view) {
  setImmediate(() => {
    throw new Error('a stray timer')
  })
  return view.legalActions[0]
}

export function stall() {
  for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)
}

export function chatter(view) {
  parentPort.postMessage('hello')
  return last(view)
}

export function unlucky(view, rng) {
  if (rng() < 1e-5) throw new Error('bad luck')
  return last(view)
}

export function talk(view) {
  console.log('thinking '.repeat(20))
  return last(view)
}
