// Two build steps that make the rules faster without changing the source. V8 tunes a function to the objects that it
// has seen, and it inlines a constant only if the constant is a `const` in the same file.
import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { GAMES } from './entries.js'

// Each game gets its own copy of the core, except for the error class and the code that never sees a state.
const HOT_CORE = /\/core\/(?!errors|records\/|util\/(json|schema|text))[\w/-]+\.ts$/
// Bots and pictures read a game's numbers and a few of its helpers. The game object itself must stay one.
const GAME_PART = new RegExp(`/src/(${GAMES.join('|')})/(?!game\\.ts|index\\.ts|types\\.ts)[\\w/-]+\\.ts$`)

const withSlashes = (path) => path.replaceAll('\\', '/')

/** Puts all that a game's rules call into the game's own file, by giving other users of those modules another copy. */
export const fileForEachGame = {
  name: 'file-for-each-game',
  setup(build) {
    build.onResolve({ filter: /^\..*\.js$/ }, ({ path, importer, resolveDir, pluginData }) => {
      const user = pluginData?.user ?? /\/src\/(\w+)\/(?!.*\/src\/)/.exec(withSlashes(importer))?.[1]
      const file = resolve(resolveDir, path.replace(/\.js$/, '.ts'))
      const isCopied = GAMES.includes(user) ? HOT_CORE : user && GAME_PART
      return isCopied && isCopied.test(withSlashes(file)) ? { path: file, suffix: `?${user}` } : undefined
    })
    build.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) =>
      suffix ? { contents: await readFile(path), loader: 'ts', pluginData: { user: suffix.slice(1) } } : undefined,
    )
  },
}

/** esbuild writes every top-level `const` as `var`. This writes them back. The source has no top-level `let`. */
export const constantsStayConst = {
  name: 'constants-stay-const',
  renderChunk: (code) => ({ code: code.replace(/^var (?=(\w+|\{[^=]*\}) = )/gm, 'const ') }),
}
