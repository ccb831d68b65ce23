import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

const read = (file) => readFileSync(file, 'utf8')

const anchorsOf = (file) =>
  [...read(file).matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

/** The links and pictures of a Markdown page that lead to no file, or to no heading in it. */
export function deadLinksOf(page) {
  const prose = read(page).replace(/^```.*?^```/gms, '')
  return [...prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)]
    .filter(([, path, anchor]) => {
      const file = path === '' ? page : join(dirname(page), path)
      return !existsSync(file) || (anchor !== '' && !anchorsOf(file).includes(anchor))
    })
    .map(([link]) => `${page}: ${link.slice(1)}`)
}
