// Writes a report of each entry's public API to api/. With --check it fails instead if a report is out of date.
import { mkdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor'
import { ENTRIES } from './entries.js'

const isCheck = process.argv.includes('--check')
mkdirSync('api', { recursive: true })

for (const { name } of ENTRIES) {
  const file = `dist/${name}.d.ts`
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: file,
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: {
            module: 'nodenext',
            target: 'es2022',
            types: [],
            lib: ['es2023', 'dom'],
            skipLibCheck: true,
          },
          files: [file],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: 'api',
        reportTempFolder: 'node_modules/.cache/api',
        includeForgottenExports: true,
      },
    },
  })
  const { apiReportChanged, errorCount } = Extractor.invoke(config, {
    localBuild: !isCheck,
    messageCallback: (message) => (message.handled = message.logLevel !== 'error'),
  })
  if (errorCount > 0 || (isCheck && apiReportChanged)) {
    console.error(`api/${name}.api.md is out of date. If the change is meant and breaks no program, run: npm run api`)
    process.exitCode = 1
  }
}
