// A bot module that never finishes loading.
await new Promise(() => undefined)
