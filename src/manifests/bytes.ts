import {LIMITS, MIB, OverLimit} from '../yaml/limits.js'

export function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes)
    throw new OverLimit(`The file is over ${LIMITS.fileBytes / MIB} MiB; split it, or leave it out.`)
}

/** For a download or a pipe, whose size is known only at its end, if it has one. */
export async function boundedBytes(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of stream) {
    checkFileSize((size += chunk.length))
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
