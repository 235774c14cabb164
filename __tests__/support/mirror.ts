// A download server on loopback.
import {createHash} from 'node:crypto'
import http from 'node:http'
import {onTestFinished} from 'vitest'
import {listen} from '../../lab/loopback.js'

/** A file's content, or what to do in place of serving it. */
type Files = Record<string, string | Buffer | http.RequestListener>

export const sha256 = (content: string | Buffer) => createHash('sha256').update(content).digest('hex')

/** For a test that does not run concurrently: it is closed when that test ends. */
export async function startMirror(files: Files) {
  const requests: http.IncomingMessage[] = []
  const server = http.createServer((request, response) => {
    requests.push(request)
    const file = files[request.url?.split('?')[0] ?? '']
    if (typeof file === 'function') file(request, response)
    else response.writeHead(file === undefined ? 404 : 200).end(file)
  })
  onTestFinished(() => server.close().closeAllConnections())
  return {requests, url: `http://127.0.0.1:${await listen(server)}`}
}
