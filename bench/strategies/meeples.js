import { during, find, most, prefers, shuns } from './habits.js'

const handOf = (view, from) => (typeof from === 'number' ? view.buildings[from].meeples : view[from])
const takesMost = (counts) =>
  prefers(({ type, from }, view) => {
    if (type !== 'take') return false
    const count = (source) => handOf(view, source).filter(counts).length
    return count(from) === count(most(view.legalActions, (take) => count(take.from)).from)
  })
const isDuel = ({ type, space }) => type === 'place' && space >= 12

export const meeples = {
  'takes the largest hand': [takesMost(() => true)],
  'takes the most Builders': [takesMost((meeple) => meeple === 'builder')],
  'takes the fewest Builders': [takesMost((meeple) => meeple !== 'builder')],
  'takes the Saloon': [prefers(({ from }) => from === 'saloon')],
  'takes the Saloon when it holds three': [prefers(({ from }, view) => from === 'saloon' && view.saloon.length >= 3)],
  'takes the Jail': [prefers(({ from }) => from === 'jail')],
  'never takes the Saloon or the Jail': [shuns(({ from }) => typeof from === 'string')],
  'duels whenever it can': [prefers(isDuel)],
  'never duels': [shuns(isDuel)],
  'challenges the leader': [
    during('challenge', (view) => most(view.legalActions, ({ player }) => view.seats[player].score)),
  ],
  'never builds': [(view) => find(view, { type: 'pass' })],
  'builds only with stone to spare': [
    during('build', (view) => view.seats[view.viewer].stone < 2 && find(view, { type: 'pass' })),
  ],
}
