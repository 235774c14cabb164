import {execFileSync} from 'node:child_process'
import {once} from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import net from 'node:net'
import path from 'node:path'
import {Readable} from 'node:stream'
import {afterEach, beforeEach, describe, expect, it, onTestFinished, vi} from 'vitest'
import {downloadManifest} from '../../src/manifests/download.js'
import {load, named, problemsOf, workspaceWith} from './workspace.js'

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  return `127.0.0.1:${server.address().port}`
}

function serve(handler) {
  const [key, cert] = ['key', 'cert'].map(name => path.join(workspaceWith(), name))
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost'.split(' ')
  execFileSync('openssl', [...request, '-keyout', key, '-out', cert], {stdio: 'pipe'})
  return listen(https.createServer({key: fs.readFileSync(key), cert: fs.readFileSync(cert)}, handler))
}

const manifest = (_, response) => response.end(named('a'))
const redirect = location => (_, response) => response.writeHead(302, {location}).end()

function* endless() {
  for (;;) yield Buffer.alloc(2 ** 20)
}

describe('a URL in manifests', () => {
  // A running process cannot be made to trust a new authority.
  beforeEach(() => void vi.stubEnv('NODE_TLS_REJECT_UNAUTHORIZED', '0'))
  afterEach(() => void vi.unstubAllEnvs())

  it('is read with its credentials, which are hidden and go to no other server', async () => {
    const seen = []
    const noting = handler => (request, response) => {
      seen.push([request.url, request.headers.authorization])
      handler(request, response)
    }
    const mirror = await serve(noting(manifest))
    const host = await serve(noting(redirect(`https://${mirror}/b.yaml`)))
    const hidden = []
    const [{source}] = await load(
      {manifests: `https://me:p%40ss@${host}/a.yaml?ref=main&token=t0ken`},
      {onSecret: value => hidden.push(value)}
    )
    expect(source).toEqual({file: `https://${host}/a.yaml`, line: 1})
    expect(seen).toEqual([
      ['/a.yaml?ref=main&token=t0ken', `Basic ${btoa('me:p@ss')}`],
      ['/b.yaml', undefined]
    ])
    expect(hidden).toEqual(['p%40ss', 'p@ss', btoa('me:p@ss'), 't0ken'])
  })

  it('is asked for again after a passing failure', async () => {
    const answers = [request => request.socket.destroy(), (_, response) => response.writeHead(503).end(), manifest]
    const host = await serve((request, response) => answers.shift()(request, response))
    expect(await load({manifests: `https://${host}/`})).toHaveLength(1)
  })

  it.each([
    ['is missing', (_, response) => response.writeHead(404).end(), /answered 404/],
    ['redirects in a circle', redirect('/again'), /redirects over 10 times/],
    ['has no end', (_, response) => Readable.from(endless()).pipe(response), /over 32 MiB/]
  ])('is refused when it %s', async (_, handler, expected) => {
    const problems = await problemsOf({manifests: `https://t0ken@${await serve(handler)}/a?sig=t0ken`})
    expect(problems).toEqual([expect.stringMatching(expected)])
    expect(problems[0]).not.toContain('t0ken')
  })

  it('is never read over plain HTTP', async () => {
    const handler = vi.fn(manifest)
    const plain = `http://${await listen(http.createServer(handler))}/a`
    expect(await problemsOf({manifests: `${plain}\nhttps://${await serve(redirect(plain))}/a`})).toEqual([
      expect.stringMatching(/The URL is not https/),
      expect.stringMatching(/redirects to a URL that is not https/)
    ])
    expect(handler).not.toHaveBeenCalled()
  })

  it('is refused when its certificate is not trusted', async () => {
    vi.unstubAllEnvs()
    expect(await problemsOf({manifests: `https://${await serve(manifest)}/`})).toEqual([
      expect.stringMatching(/self.signed.*NODE_EXTRA_CA_CERTS/)
    ])
  })

  it('is not echoed when it is malformed', async () => {
    expect(await problemsOf({manifests: 'https://me:t0ken/x@[/'})).toEqual([
      expect.stringMatching(/^(?!.*t0ken).*malformed/)
    ])
  })

  it('is given up at the time limit, and when the run is cancelled', async () => {
    const url = `https://${await serve((_, response) => response.write('a'))}/`
    await expect(downloadManifest(url, new AbortController().signal, 0.2)).rejects.toThrow(/took over 0.2 seconds/)
    await expect(load({manifests: url}, {signal: AbortSignal.timeout(100)})).rejects.toMatchObject({
      name: 'TimeoutError'
    })
  })

  it('goes through HTTPS_PROXY, unless NO_PROXY names its host', async () => {
    const host = await serve(manifest)
    const tunnels = []
    const proxy = http.createServer().on('connect', (request, client) => {
      tunnels.push(request.url)
      const server = net.connect(Number(host.split(':')[1]), '127.0.0.1').on('error', () => client.destroy())
      client.on('error', () => server.destroy()).write('HTTP/1.1 200 OK\r\n\r\n')
      client.pipe(server).pipe(client)
    })
    vi.stubEnv('https_proxy', '').stubEnv('HTTPS_PROXY', await listen(proxy))
    for (const exempt of ['elsewhere.example', '127.0.0.1']) {
      vi.stubEnv('no_proxy', exempt)
      await load({manifests: `https://${host}/`})
    }
    expect(tunnels).toEqual([host])
  })
})
