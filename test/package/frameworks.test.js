import { expect, test } from 'vitest'
import { MINUTES, ROOT, typeCheck } from './tools.js'

test(
  'the types fit those of Redux Toolkit, Vue and boardgame.io',
  () => {
    const likeABundler = ['--module', 'preserve', '--moduleResolution', 'bundler', '--skipLibCheck']
    expect(typeCheck(['test/package/frameworks/apps.ts'], ROOT, likeABundler)).toBe('')
  },
  2 * MINUTES,
)
