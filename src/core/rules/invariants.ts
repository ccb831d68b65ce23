/** States an invariant: whether it holds, and the sentence to report if it does not. */
export type Expect = (holds: boolean, otherwise: string) => void

/** Checks some invariants of a state. It runs only if all the groups before it passed, so it may rely on them. */
export type InvariantGroup<State> = (state: State, expect: Expect) => void

/** The broken invariants of the first group that has any. */
export function firstViolations<State>(state: State, groups: readonly InvariantGroup<State>[]): string[] {
  const found: string[] = []
  const expect: Expect = (holds, otherwise) => {
    if (!holds) found.push(otherwise)
  }
  for (const group of groups) if (found.length === 0) group(state, expect)
  return found
}

export function expectTotal(expect: Expect, what: string, found: number, total: number): void {
  if (found !== total) expect(false, `the count of ${what} comes to ${found}, not ${total}`)
}

/** Makes a check that a field, which belongs to some phases only, is blank in the others. */
export function blankOutside<Phase extends string>(
  expect: Expect,
  phase: Phase,
): (field: string, blank: boolean, ...phases: Phase[]) => void {
  return (field, blank, ...phases) => {
    expect(blank || phases.includes(phase), `${field} is in use in the phase ${phase}`)
  }
}

/** Makes the group that checks that the rest of a state fits its phase. `needs` puts each phase's test in words. */
export function phaseFits<State extends { phase: string }>(
  fits: Record<State['phase'], (state: State) => boolean>,
  needs: Record<State['phase'], string>,
): InvariantGroup<State> {
  return (state, expect) => {
    const phase: State['phase'] = state.phase
    expect(fits[phase](state), `the phase is ${phase}, which needs ${needs[phase]}`)
  }
}
