import {setTimeout as sleep} from 'node:timers/promises'
import {type Dispatcher, EnvHttpProxyAgent, fetch} from 'undici'
import {messageOf, Refusal} from '../objects/problem.js'
import {LIMITS} from '../yaml/limits.js'
import {boundedBytes} from './bytes.js'
import {basicCredentials} from './url.js'

const ATTEMPTS = 3
const REDIRECTS = new Set([301, 302, 303, 307, 308])

/** A failure that another try may not meet. */
class Passing extends Refusal {}

function proxyAgent(env: NodeJS.ProcessEnv): Dispatcher {
  const variable = (name: string): string => env[name] || env[name.toUpperCase()] || ''
  // curl and kubectl take a bare host and port for an HTTP proxy.
  const httpsProxy = variable('https_proxy').replace(/^(?!\w+:\/\/|$)/, 'http://')
  if (httpsProxy && !URL.canParse(httpsProxy))
    throw new Refusal('The variable HTTPS_PROXY is not a URL; set it to one such as http://HOST:PORT.')
  return new EnvHttpProxyAgent({httpProxy: '', httpsProxy, noProxy: variable('no_proxy')})
}

async function follow(start: URL, dispatcher: Dispatcher, signal: AbortSignal): Promise<Uint8Array> {
  const credentials = basicCredentials(start)
  let url = start
  for (let hops = 0; hops <= LIMITS.redirects; hops++) {
    if (url.protocol !== 'https:')
      throw new Refusal(
        `The URL ${hops ? 'redirects to one that ' : ''}is not https://, so anyone on the way could change the manifests; use one that is, or commit the file.`
      )
    const headers = credentials && url.origin === start.origin ? {authorization: `Basic ${credentials}`} : undefined
    const address = url.origin + url.pathname + url.search
    const {status, body, headers: answer} = await fetch(address, {dispatcher, signal, headers, redirect: 'manual'})
    if (status === 200 && body) return boundedBytes(body)
    await body?.cancel()
    const location = answer.get('location')
    if (status === 429 || status >= 500)
      throw new Passing(`The server answered ${status}; try again later, or commit the file.`)
    if (!REDIRECTS.has(status) || !location || !URL.canParse(location, address))
      throw new Refusal(`The server answered ${status}; check the URL, and its token if the file is private.`)
    url = new URL(location, address)
  }
  throw new Refusal(`The URL redirects over ${LIMITS.redirects} times; use the address that it should end at.`)
}

function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0])
  return error instanceof Error && error.cause ? rootCause(error.cause) : messageOf(error)
}

export async function download(
  entry: string,
  from: {env: NodeJS.ProcessEnv; signal: AbortSignal},
  seconds: number = LIMITS.downloadSeconds
): Promise<Uint8Array> {
  if (!URL.canParse(entry))
    throw new Refusal('The URL is malformed; percent-encode any "/", "#" or "?" in its password.')
  const dispatcher = proxyAgent(from.env)
  const deadline = AbortSignal.timeout(seconds * 1000)
  const signal = AbortSignal.any([from.signal, deadline])
  try {
    for (let attempt = 1; ; attempt++) {
      try {
        return await follow(new URL(entry), dispatcher, signal)
      } catch (error) {
        from.signal.throwIfAborted()
        if (deadline.aborted)
          throw new Refusal(`The download took over ${seconds} seconds; try again, or commit the file.`)
        if (error instanceof Refusal && (!(error instanceof Passing) || attempt === ATTEMPTS)) throw error
        if (attempt === ATTEMPTS)
          throw new Refusal(
            `The download failed (${rootCause(error)}); check the URL, HTTPS_PROXY and, for a private authority, NODE_EXTRA_CA_CERTS.`
          )
      }
      await sleep(attempt * 200)
    }
  } finally {
    await dispatcher.destroy()
  }
}
