import type { Facade, Meeple, Piece, Purse, Role, Source } from './tables.js'

/** Why a game of A Fistful of Meeples ended. */
export type MeeplesEndReason = 'bank' | 'graveyard' | 'dynamite' | 'round-limit'

export type DrawCause = 'mining' | 'robbery' | 'loot' | 'arrest' | 'bounty' | 'lure' | 'showdown'

export type Happening =
  | { type: 'started'; players: number }
  | { type: 'stationed'; meeple: Meeple; building: number }
  | { type: 'dealt'; meeple: Meeple; building: number }
  | { type: 'claimed'; seat: number; building: number }
  | { type: 'skip-lay-down'; space: number }
  | { type: 'turn-started'; seat: number; round: number }
  | { type: 'took'; seat: number; from: Source; meeples: Meeple[] }
  /** One dynamite went from the Jail into the bag. */
  | { type: 'dynamite-released' }
  | { type: 'placed'; seat: number; meeple: Meeple; space: number }
  | { type: 'crossed'; seat: number; space: number }
  | { type: 'challenged'; seat: number; rival: number; space: number }
  | { type: 'went-to-saloon'; meeples: Meeple[]; cause: 'never-duels' | 'no-room' | 'won' }
  | { type: 'resolving'; seat: number; meeple: Meeple; building: number }
  | { type: 'declared'; seat: number; role: Role }
  | { type: 'entered'; meeple: Meeple; building: number }
  /** The seat chose to build with the Freemason, and must name the discount. */
  | { type: 'discount-due'; seat: number; building: number }
  | { type: 'built'; seat: number; building: number; upgraded: boolean; paid: Purse }
  | { type: 'facade-built'; seat: number; building: number; facade: Facade; paid: Purse }
  | { type: 'passed'; seat: number; declined: 'build' | 'facade' | 'reroll' | 'bounty' }
  | { type: 'arrested'; building: number; meeples: Meeple[] }
  | { type: 'lured'; building: number; meeples: Meeple[] }
  /** The Ghost drove these into the hand of the player on turn. */
  | { type: 'fled'; building: number; meeples: Meeple[] }
  | { type: 'draws-earned'; seat: number; pieces: number; cause: DrawCause }
  | { type: 'drew'; seat: number; piece: Piece }
  /** The bag was empty. */
  | { type: 'draws-lost'; seat: number; pieces: number }
  /** `stoneLost` is by seat. */
  | { type: 'exploded'; stoneLost: number[] }
  /** Both lists are for the west and the east space. */
  | { type: 'showdown-started'; meeples: Meeple[]; controllers: number[] }
  | { type: 'die-thrown'; space: number; value: number }
  | { type: 'rerolled'; seat: number; space: number }
  /** `by` is the opposing controller. A meeple that is not `buried` leaves the game. */
  | { type: 'shot'; meeple: Meeple; space: number; by: number; buried: boolean }
  | { type: 'badge-taken'; seat: number; faceDown: boolean }
  | { type: 'loot-bag-taken'; seat: number }
  | { type: 'loot-bag-removed' }
  | { type: 'stashed'; seat: number; piece: 'gold' | 'stone' }
  | { type: 'poster-taken'; seat: number; gold: number; stone: number }
  | { type: 'bar-bought'; seat: number; price: number }
  | { type: 'ended'; reason: MeeplesEndReason }

/** Something that happened in A Fistful of Meeples. The game has no secrets, so everyone is told all of it. */
export type MeeplesEvent = { game: 'meeples' } & Happening

export type Emit = (happening: Happening) => void
