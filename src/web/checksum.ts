// Downloads a program, and checks it against the checksum that is published beside it.
import {createHash} from 'node:crypto'
import {createReadStream, createWriteStream} from 'node:fs'
import {text} from 'node:stream/consumers'
import {pipeline} from 'node:stream/promises'
import {download, DownloadError, fileNameOf} from './download.js'

const TEXT_MIB = 1
const FILE_MIB = 512

async function* atMost(mebibytes: number, url: URL, chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let size = 0
  for await (const chunk of chunks) {
    size += chunk.length
    if (size > mebibytes * 2 ** 20) throw new DownloadError(`${fileNameOf(url)} is over ${mebibytes} MiB`)
    yield chunk
  }
}

export async function downloadText(url: URL, signal: AbortSignal): Promise<string> {
  return (await download(url, signal, chunks => text(atMost(TEXT_MIB, url, chunks)))).trim()
}

/** Reads a bare SHA-256, or the line for `name` in the output of sha256sum. */
function checksumIn(published: string, name: string): string {
  const lines = [...published.matchAll(/^([\da-f]{64})(?:[ \t]+\*?(\S+))?$/gim)]
  const [, checksum] = lines.find(([, , path = name]) => path.split('/').at(-1) === name) ?? []
  if (!checksum) throw new DownloadError(`the server has no SHA-256 checksum for ${name}`)
  return checksum.toLowerCase()
}

/** Fills `file`, which is fit for use only if this returns. The caller removes its folder either way. */
export async function downloadVerified(url: URL, checksums: URL, file: string, signal: AbortSignal): Promise<void> {
  const name = fileNameOf(url)
  const expected = checksumIn(await downloadText(checksums, signal), name)
  await download(url, signal, chunks => pipeline(atMost(FILE_MIB, url, chunks), createWriteStream(file)))
  const hash = createHash('sha256')
  await pipeline(createReadStream(file), hash)
  const actual = hash.digest('hex')
  if (actual !== expected)
    throw new DownloadError(`${name} has the SHA-256 checksum ${actual}, not the published ${expected}`)
}
