import {setTimeout as sleep} from 'node:timers/promises'

type Falsy = false | 0 | '' | null | undefined

/** The first truthy answer of `check`. */
export async function until<T>(what: string, check: () => T | Falsy | Promise<T | Falsy>, seconds = 30): Promise<T> {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(100)) {
    const value = await check()
    if (value) return value
  }
  throw new Error(`timed out waiting for ${what}`)
}
