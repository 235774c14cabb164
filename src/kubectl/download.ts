// Downloads go through the client that tool-cache itself uses, which honours the runner's proxy settings.
// tool-cache's own downloadTool cannot be cancelled, sleeps 10 to 20 s between tries, and prints each URL.
import {createHash} from 'node:crypto'
import {createReadStream, createWriteStream} from 'node:fs'
import {readFile} from 'node:fs/promises'
import {unescape} from 'node:querystring'
import {pipeline} from 'node:stream/promises'
import {setTimeout as sleep} from 'node:timers/promises'
import {HttpClient} from '@actions/http-client'
import type {RequestHandler} from '@actions/http-client/lib/interfaces'
import {messageOf} from '../objects/problem.js'

const PAUSES_MS = [250, 1000]
const SILENCE_MS = 8000
const TEXT_MIB = 1
const FILE_MIB = 512

/** Its message has a file's name at most: the rest of a URL may hold credentials, in its path too. */
export class DownloadError extends Error {
  constructor(
    message: string,
    readonly status?: number
  ) {
    super(message)
  }
}

function fileNameOf(url: URL): string {
  return url.pathname.slice(url.pathname.lastIndexOf('/') + 1)
}

function headersFor({username, password}: URL): Record<string, string> {
  const login = Buffer.from(unescape(`${username}:${password}`)).toString('base64')
  return username || password ? {authorization: `Basic ${login}`} : {}
}

/** A handler is the client's only way to the options of a request. */
function abortOn(signal: AbortSignal): RequestHandler {
  return {
    prepareRequest: options => Object.assign(options, {signal}),
    canHandleAuthentication: () => false,
    handleAuthentication: () => Promise.reject(new Error('no authentication is handled'))
  }
}

async function attempt(url: URL, file: string, limitMib: number, signal: AbortSignal): Promise<void> {
  const hangUp = new AbortController()
  const silence = setTimeout(() => hangUp.abort(), SILENCE_MS)
  const client = new HttpClient('kube-apply', [abortOn(AbortSignal.any([signal, hangUp.signal]))])
  async function* metered(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    let size = 0
    for await (const chunk of chunks) {
      silence.refresh()
      size += chunk.length
      if (size > limitMib * 2 ** 20) throw new DownloadError(`${fileNameOf(url)} is over ${limitMib} MiB`)
      yield chunk
    }
  }
  try {
    const {message} = await client.get(url.href, headersFor(url))
    const status = message.statusCode
    if (status !== 200) throw new DownloadError(`the server answered ${status} for ${fileNameOf(url)}`, status)
    await pipeline(message, metered, createWriteStream(file))
  } catch (error) {
    throw hangUp.signal.aborted ? new Error(`the server was silent for ${SILENCE_MS / 1000} s`) : error
  } finally {
    clearTimeout(silence)
    // An answer that was not read to its end would keep the process alive.
    hangUp.abort()
  }
}

function mayPass(error: unknown): boolean {
  if (!(error instanceof DownloadError)) return true
  const {status = 0} = error
  return status >= 500 || status === 408 || status === 429
}

async function download(url: URL, file: string, limitMib: number, signal: AbortSignal): Promise<void> {
  for (const pause of [...PAUSES_MS, undefined]) {
    try {
      return await attempt(url, file, limitMib, signal)
    } catch (error) {
      signal.throwIfAborted()
      // A host with several addresses fails with an AggregateError, which has no message of its own.
      const cause: unknown = error instanceof AggregateError ? error.errors[0] : error
      if (!pause || !mayPass(error)) throw error instanceof DownloadError ? error : new DownloadError(messageOf(cause))
      await sleep(pause, undefined, {signal})
    }
  }
}

/** A short text, by way of `file`. */
export async function downloadText(url: URL, file: string, signal: AbortSignal): Promise<string> {
  await download(url, file, TEXT_MIB, signal)
  return (await readFile(file, 'utf8')).trim()
}

/** Reads a bare SHA-256, or the line for `name` in the output of sha256sum. */
function checksumIn(text: string, name: string): string {
  const lines = [...text.matchAll(/^([\da-f]{64})(?:[ \t]+\*?(\S+))?$/gim)]
  const [, checksum] = lines.find(([, , path = name]) => path.split('/').at(-1) === name) ?? []
  if (!checksum) throw new DownloadError(`the server has no SHA-256 checksum for ${name}`)
  return checksum.toLowerCase()
}

async function verify(file: string, name: string, expected: string): Promise<void> {
  const hash = createHash('sha256')
  await pipeline(createReadStream(file), hash)
  const actual = hash.digest('hex')
  if (actual !== expected)
    throw new DownloadError(`${name} has the SHA-256 checksum ${actual}, not the published ${expected}`)
}

/** Fills `file`, which is fit for use only if this returns. The caller removes its folder either way. */
export async function downloadVerified(url: URL, checksums: URL, file: string, signal: AbortSignal): Promise<void> {
  const name = fileNameOf(url)
  const expected = checksumIn(await downloadText(checksums, file, signal), name)
  await download(url, file, FILE_MIB, signal)
  await verify(file, name, expected)
}
