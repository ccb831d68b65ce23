// Bots for workers to import.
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
