// tool-cache's own downloadTool cannot be cancelled, sleeps 10 to 20 s between tries, and prints each URL.
import {setTimeout as sleep} from 'node:timers/promises'
import {Refusal} from '../objects/problem.js'
import {request, rootCause} from './request.js'
import {basicCredentials} from './url.js'

const PAUSES_MS = [250, 1000]
const SILENCE_MS = 8000
const MOST_REDIRECTS = 10
const REDIRECTS = new Set([301, 302, 303, 307, 308])

/** Its message has a file's name at most: the rest of a URL may hold credentials, in its path too. */
export class DownloadError extends Error {
  constructor(
    message: string,
    readonly status?: number
  ) {
    super(message)
  }
}

export type Consumer<T> = (chunks: AsyncIterable<Uint8Array>) => Promise<T>

export function fileNameOf(url: URL): string {
  return url.pathname.slice(url.pathname.lastIndexOf('/') + 1)
}

/** The login in the URL goes to that server alone. */
async function open(start: URL, signal: AbortSignal): Promise<AsyncIterable<Uint8Array>> {
  const credentials = basicCredentials(start)
  let url = start
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const headers = credentials && url.origin === start.origin ? {authorization: `Basic ${credentials}`} : undefined
    const {status, body, headers: answer} = await request(url, {signal, headers, redirect: 'manual'})
    if (status === 200 && body) return body
    await body?.cancel()
    const location = answer.get('location')
    if (!REDIRECTS.has(status) || !location || !URL.canParse(location, url.href))
      throw new DownloadError(`the server answered ${status} for ${fileNameOf(start) || '/'}`, status)
    url = new URL(location, url.origin + url.pathname)
    if (url.protocol !== 'https:' && url.protocol !== start.protocol)
      throw new DownloadError(
        'it redirects to a URL that is not https://, where anyone on the way could change the file'
      )
  }
  throw new DownloadError(`it redirects over ${MOST_REDIRECTS} times`)
}

async function attempt<T>(url: URL, signal: AbortSignal, consume: Consumer<T>): Promise<T> {
  const hangUp = new AbortController()
  const silence = setTimeout(
    () => hangUp.abort(new Error(`the server was silent for ${SILENCE_MS / 1000} s`)),
    SILENCE_MS
  )
  async function* chunks(): AsyncIterable<Uint8Array> {
    for await (const chunk of await open(url, AbortSignal.any([signal, hangUp.signal]))) {
      silence.refresh()
      yield chunk
    }
  }
  return consume(chunks()).finally(() => clearTimeout(silence))
}

function mayPass(error: unknown): boolean {
  if (!(error instanceof DownloadError)) return true
  const {status = 0} = error
  return status >= 500 || status === 408 || status === 429
}

/** `consume` is called anew for each try. A `Refusal` or `DownloadError` of its own is final. */
export async function download<T>(url: URL, signal: AbortSignal, consume: Consumer<T>): Promise<T> {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt(url, signal, consume)
    } catch (error) {
      signal.throwIfAborted()
      if (error instanceof Refusal) throw error
      const pause = mayPass(error) && PAUSES_MS[tries]
      if (!pause) throw error instanceof DownloadError ? error : new DownloadError(rootCause(error))
      await sleep(pause, undefined, {signal}).catch(() => signal.throwIfAborted())
    }
  }
}
