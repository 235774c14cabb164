// Installs the lab's programs once, each version in a folder of its own, and puts them on PATH.
import {execFile} from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import {promisify} from 'node:util'
import {extractTar} from '@actions/tool-cache'
import {which} from '@actions/io'
import {downloadVerified} from '../src/web/checksum.js'
import {messageOf} from '../src/objects/problem.js'
import {type Release, RELEASES, type ToolName} from './releases.js'

export const ALL_TOOLS = Object.keys(RELEASES) as ToolName[]
export const CLUSTER_TOOLS: ToolName[] = ['kubernetes-server', 'kubernetes-client', 'etcd', 'nodejs']
const DOWNLOAD_MS = 15 * 60_000

async function fromConda(name: ToolName, {version}: Release, prefix: string): Promise<void> {
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge']
  await promisify(execFile)('micromamba', [...args, `${name}=${version}`])
}

/** With LAB_MIRROR, `https://host/path` is fetched from `$LAB_MIRROR/host/path`. */
function located(url: string): URL {
  return new URL(process.env.LAB_MIRROR ? url.replace('https:/', process.env.LAB_MIRROR) : url)
}

async function fromProject(name: ToolName, release: Release, prefix: string): Promise<void> {
  if (process.platform !== 'linux') throw new Error(`only its Linux release is known; install micromamba for ${name}`)
  fs.mkdirSync(`${prefix}/bin`, {recursive: true})
  for (const program of release.programs) {
    const {url, checksums, folder} = release.download(release.version, program)
    const [file, unpacked, target] = [`${prefix}/download`, `${prefix}/unpacked`, `${prefix}/bin/${program}`]
    await downloadVerified(located(url), located(checksums), file, AbortSignal.timeout(DOWNLOAD_MS))
    fs.renameSync(folder ? path.join(await extractTar(file, unpacked), folder, program) : file, target)
    fs.chmodSync(target, 0o755)
    for (const leftover of [file, unpacked]) fs.rmSync(leftover, {recursive: true, force: true})
  }
}

/** Returns a folder with links to just the wanted programs: a conda prefix also holds an npm and an openssl. */
async function install(name: ToolName): Promise<string> {
  const release: Release = RELEASES[name]
  const cache = process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache')
  const prefix = path.resolve(process.env.LAB_TOOLS || `${cache}/kube-apply-lab`, `${name}-${release.version}`)
  const links = `${prefix}/programs`
  if (release.programs.every(program => fs.existsSync(`${links}/${program}`))) return links

  console.error(`Installing ${name} ${release.version} in ${prefix}`)
  const clear = (): void => fs.rmSync(prefix, {recursive: true, force: true})
  clear()
  try {
    await ((await which('micromamba')) ? fromConda : fromProject)(name, release, prefix)
  } catch (error) {
    clear()
    throw new Error(`Cannot install ${name} ${release.version}: ${messageOf(error)}`, {cause: error})
  }
  fs.mkdirSync(links)
  for (const program of release.programs) fs.symlinkSync(`../bin/${program}`, `${links}/${program}`)
  return links
}

export async function useTools(names: ToolName[]): Promise<void> {
  for (const name of names) process.env.PATH = `${await install(name)}${path.delimiter}${process.env.PATH}`
}
