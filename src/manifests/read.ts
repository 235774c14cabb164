// The bytes of every file, download and kustomization, and of `inline`.
import fs from 'node:fs'
import pLimit from 'p-limit'
import type {Inputs} from '../inputs/table.js'
import {type Problem, problemsOf, Refusal} from '../objects/problem.js'
import {type Budget, OverLimit} from '../yaml/limits.js'
import {placed} from '../yaml/parse.js'
import {boundedBytes, checkFileSize} from './bytes.js'
import {findOrigins, type Origin} from './find.js'
import {relativeName, kustomizationIn} from './paths.js'
import {publicUrl} from '../web/url.js'

export interface Surroundings {
  workspace: string
  env: NodeJS.ProcessEnv
  signal: AbortSignal
  /** Builds the kustomization in a folder, which is given as an absolute path. */
  kustomize(folder: string): Promise<string>
  onSecret(value: string): void
}

export interface Content {
  file: string
  /** What kept it from being read is in its place, so that problems come in the order of the files. */
  bytes: Uint8Array | Refusal
  /** Made by kustomize: its lines are not those of `file`. */
  built?: boolean
}

function readFile(file: string, signal: AbortSignal): Uint8Array | Promise<Uint8Array> {
  try {
    const stats = fs.statSync(file)
    if (!stats.isFile()) return boundedBytes(fs.createReadStream(file, {signal}))
    checkFileSize(stats.size)
    return fs.readFileSync(file)
  } catch (error) {
    if (error instanceof Refusal) throw error
    const {code} = error as NodeJS.ErrnoException
    throw new Refusal(`The file cannot be read (${code}); check its permissions, and its target if it is a link.`)
  }
}

async function bytesOf({kind, location}: Origin, from: Surroundings): Promise<Uint8Array> {
  if (kind === 'file') return readFile(location, from.signal)
  if (kind === 'url') return (await import('./download.js')).downloadManifest(location, from.signal)
  const built = Buffer.from(await from.kustomize(location))
  checkFileSize(built.length)
  return built
}

function nameOf({kind, location}: Origin, workspace: string): string {
  if (kind === 'url') return publicUrl(location)
  return relativeName(workspace, kind === 'file' ? location : (kustomizationIn(location) ?? location))
}

export async function readContents(
  inputs: Inputs,
  from: Surroundings,
  budget: Budget,
  problems: Problem[]
): Promise<Content[]> {
  const origins = await findOrigins(inputs.manifests, from.workspace, problems)
  let stopped = false
  const read = async (origin: Origin): Promise<Content[]> => {
    if (stopped) return []
    const file = nameOf(origin, from.workspace)
    try {
      const bytes = await bytesOf(origin, from)
      budget.spend('totalBytes', bytes.length)
      return [{file, bytes, built: origin.kind === 'kustomization'}]
    } catch (error) {
      stopped ||= error instanceof OverLimit || from.signal.aborted
      if (error instanceof OverLimit) throw placed(error, {file})
      return [{file, bytes: new Refusal(problemsOf(error))}]
    }
  }
  const contents = (await pLimit(8).map(origins, read)).flat()
  from.signal.throwIfAborted()
  const {inline} = inputs
  return inline === undefined ? contents : [...contents, {file: 'inline', bytes: Buffer.from(inline)}]
}
