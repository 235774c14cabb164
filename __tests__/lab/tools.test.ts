// Without micromamba, the lab's programs come from their projects' releases.
import {execFileSync} from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import {which} from '@actions/io'
import {afterEach, beforeEach, expect, test, vi} from 'vitest'
import {RELEASES} from '../../lab/releases.js'
import {ALL_TOOLS, useTools} from '../../lab/tools.js'
import {sha256, startMirror} from '../support/mirror.js'

let dir
beforeEach(async () => {
  dir = fs.mkdtempSync(`${os.tmpdir()}/tools-`)
  for (const program of ['tar', 'gzip']) fs.symlinkSync(await which(program), `${dir}/${program}`)
  vi.stubEnv('PATH', dir).stubEnv('LAB_TOOLS', `${dir}/tools`).stubEnv('no_proxy', '127.0.0.1')
  vi.spyOn(process.stdout, 'write').mockReturnValue(true)
  vi.spyOn(console, 'error').mockReturnValue()
})
afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
  fs.rmSync(dir, {recursive: true})
})

/** Serves each program as a script that prints its name, packed and listed as its project does it. */
async function mirrorReleases(checksumOf = sha256) {
  const files = {}
  for (const {version, programs, download} of Object.values(RELEASES))
    for (const program of programs) {
      const {url, checksums, folder} = download(version, program)
      const source = fs.mkdtempSync(`${dir}/source-`)
      const member = path.join(folder ?? '', program)
      fs.mkdirSync(path.dirname(`${source}/${member}`), {recursive: true})
      fs.writeFileSync(`${source}/${member}`, `#!/bin/sh\necho ${program}\n`)
      const content = folder ? execFileSync('tar', ['-czC', source, member]) : fs.readFileSync(`${source}/${member}`)
      const list = `${sha256('other')}  other.zip\n${checksumOf(content)}  ${path.basename(url)}\n`
      files[url.replace('https:/', '')] = content
      files[checksums.replace('https:/', '')] = folder ? list : checksumOf(content)
    }
  const mirror = await startMirror(files)
  vi.stubEnv('LAB_MIRROR', mirror.url)
  return mirror
}

test('every program is installed once, and put on PATH', async () => {
  const {requests} = await mirrorReleases()
  await useTools(ALL_TOOLS)
  const programs = Object.values(RELEASES).flatMap(release => release.programs)
  expect(programs.map(program => execFileSync(program).toString().trim())).toEqual(programs)
  requests.length = 0
  await useTools(ALL_TOOLS)
  expect(requests).toEqual([])
})

test.each(['etcd', 'kubernetes-server'])('%s with a wrong checksum is not installed', async name => {
  await mirrorReleases(() => '0'.repeat(64))
  await expect(useTools([name])).rejects.toThrow(new RegExp(`Cannot install ${name} .* checksum`))
  expect(fs.readdirSync(`${dir}/tools`)).toEqual([])
})
