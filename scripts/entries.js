// The lists that the build and the tests need, read from the one place where each is written.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url))
const manifest = JSON.parse(readFileSync(inProject('package.json'), 'utf8'))

/** Each entry point in the `exports` of package.json: what users import, its name in dist/, and its source. */
export const ENTRIES = Object.keys(manifest.exports)
  .filter((subpath) => subpath !== './package.json')
  .map((subpath) => {
    const name = subpath.slice('./'.length)
    return {
      specifier: manifest.name + subpath.slice('.'.length),
      name: name.replace('/', '-') || 'index',
      source: inProject(name ? `src/${name.replace('.', '-')}/index.ts` : 'src/index.ts'),
    }
  })

/** The ids of the games: the folders of src/ that have an order of play. */
export const GAMES = readdirSync(inProject('src')).filter((folder) => existsSync(inProject(`src/${folder}/order.ts`)))
