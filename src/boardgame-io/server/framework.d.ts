// `boardgame.io/server` and `boardgame.io/internal` are folders, which only `require` can load. These are their files.
declare module 'boardgame.io/dist/cjs/server.js' {
  export * from 'boardgame.io/server'
}
declare module 'boardgame.io/dist/cjs/internal.js' {
  export * from 'boardgame.io/internal'
}
