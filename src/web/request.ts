// One HTTP request to anything but a cluster, through the proxy that the environment names.
import {EnvHttpProxyAgent, fetch, type RequestInit, type Response} from 'undici'
import {messageOf, Refusal} from '../objects/problem.js'

export type {Response}

function variable(name: string): string {
  return process.env[name.toLowerCase()] || process.env[name] || ''
}

function proxyFor({protocol}: URL): string {
  const name = protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY'
  // curl and kubectl take a bare host and port.
  const proxy = variable(name).replace(/^(?!\w+:\/\/|$)/, 'http://')
  if (proxy && !URL.canParse(proxy))
    throw new Refusal(`The variable ${name} is not a URL; set it to one such as http://HOST:PORT.`)
  return proxy
}

export function request(url: URL, init: RequestInit): Promise<Response> {
  const proxy = proxyFor(url)
  // Without pipelining, the connection ends with the answer.
  const options = {httpProxy: proxy, httpsProxy: proxy, noProxy: variable('NO_PROXY'), pipelining: 0}
  return fetch(url.origin + url.pathname + url.search, {...init, dispatcher: new EnvHttpProxyAgent(options)})
}

/** `fetch` itself only says that it failed. */
export function rootCause(error: unknown): string {
  if (error instanceof AggregateError) return rootCause(error.errors[0])
  return error instanceof Error && error.cause ? rootCause(error.cause) : messageOf(error)
}
