// `npm run docs` writes the API reference to reference/. It fails if an export has no doc comment.
import { ENTRIES } from './scripts/entries.js'

export default {
  entryPoints: ENTRIES.map(({ source }) => source),
  out: 'reference',
  readme: 'none',
  disableSources: true,
  // The settings that the testing kit takes over from fast-check are described by fast-check.
  excludeExternals: true,
  // `npm run typecheck` does that.
  skipErrorChecking: true,
  plugin: ['./scripts/typedoc-plugin.js'],
  validation: { notDocumented: true, notExported: false, invalidLink: true },
  requiredToBeDocumented: ['Variable', 'Function', 'Class', 'Interface', 'TypeAlias', 'Method'],
  treatValidationWarningsAsErrors: true,
}
