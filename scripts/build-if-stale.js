// Builds the package unless dist/ is newer than all that it is made from, so that `npm ci && npm test` builds once.
import { execSync } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
const sources = readdirSync('src', { recursive: true }).map((path) => `src/${path}`)
const newest = Math.max(...[...sources, 'package.json', 'tsup.config.js', 'scripts/build-for-speed.js'].map(changed))

if (changed('dist/index.d.ts') < newest) execSync('npm run build', { stdio: 'inherit' })
