// Runs what is built in dist/: the action as GitHub's runner does, with inputs in INPUT_* and outputs in files.
import fs from 'node:fs'
import path from 'node:path'
import {fileURLToPath} from 'node:url'
import {which} from '@actions/io'
import {load} from 'js-yaml'
import type {Result} from '../src/objects/result.js'
import {type Finished, type ProcessOptions, runProcess} from './process.js'
import {readCommandFile, readLog, type WorkflowLog} from './workflow-log.js'

export const ROOT = path.resolve(fileURLToPath(import.meta.url), '../..')

/** Undefined leaves an input out. A list has one entry a line. */
export type Inputs = Record<string, string | number | boolean | string[] | undefined>
export type ResultRecord = Omit<Result, 'source'> & {source: string}

export interface RunOptions extends Pick<ProcessOptions, 'started' | 'limitSeconds'> {
  /** Added to the runner's own environment. */
  env?: NodeJS.ProcessEnv
  /** By default LAB_NODE, else the one on PATH, where the lab's tools put Node 24. */
  node?: string
}

export interface CommandRun extends Finished {
  /** The run's temp folder. */
  temp: string
}

export interface ActionRun extends CommandRun, WorkflowLog {
  outputs: Record<string, string>
  /** The `results` output; null where it is not set. */
  results: ResultRecord[] | null
  /** The job summary. */
  report: string
  addedToPath: string
  /** Runs the post step, and answers with its exit code. */
  post: () => Promise<number>
}

interface ActionFile {
  inputs: Record<string, {default?: unknown}>
  runs: {main: string; post: string}
}

export function action(): ActionFile {
  return load(fs.readFileSync(`${ROOT}/action.yml`, 'utf8')) as ActionFile
}

function folder(dir: string): string {
  fs.mkdirSync(dir, {recursive: true})
  return dir
}

/** `job` is a folder that plays the machine: its `workspace`, `tools` and `home` last from one run to the next. */
async function runNode(job: string, args: string[], base: NodeJS.ProcessEnv, options: RunOptions): Promise<Finished> {
  const node = options.node || process.env.LAB_NODE || (await which('node', true))
  const env = {PATH: process.env.PATH, HOME: folder(`${job}/home`), ...base, ...options.env}
  return runProcess([node, ...args], {...options, env, cwd: folder(`${job}/workspace`)})
}

function inputVariables(inputs: Inputs): NodeJS.ProcessEnv {
  const defaults = Object.entries(action().inputs).map(
    ([name, input]) => [name, String(input.default ?? '').replace(/\$\{\{.*\}\}/, '')] as const
  )
  const all = [...defaults, ...Object.entries(inputs).filter(([, value]) => value !== undefined)]
  return Object.fromEntries(all.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, [value].flat().join('\n')]))
}

export async function runAction(job: string, inputs: Inputs, options: RunOptions = {}): Promise<ActionRun> {
  const step = fs.mkdtempSync(`${folder(job)}/step-`)
  const temp = folder(`${step}/_temp`)
  const env: NodeJS.ProcessEnv = {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: `${job}/workspace`,
    RUNNER_OS: 'Linux',
    RUNNER_TEMP: temp,
    RUNNER_TOOL_CACHE: folder(`${job}/tools`),
    ...inputVariables(inputs)
  }
  for (const name of ['OUTPUT', 'STEP_SUMMARY', 'STATE', 'PATH', 'ENV'])
    fs.writeFileSync((env[`GITHUB_${name}`] = `${step}/${name}`), '')

  const {runs} = action()
  const main = await runNode(job, [path.resolve(ROOT, runs.main)], env, options)
  const outputs = readCommandFile(`${step}/OUTPUT`)
  const state = Object.entries(readCommandFile(`${step}/STATE`)).map(([name, value]) => [`STATE_${name}`, value])
  const postEnv = {...env, ...Object.fromEntries(state)}
  return {
    ...main,
    ...readLog(main.log),
    temp,
    outputs,
    results: JSON.parse(outputs.results || 'null'),
    report: fs.readFileSync(`${step}/STEP_SUMMARY`, 'utf8'),
    addedToPath: fs.readFileSync(`${step}/PATH`, 'utf8'),
    post: async () =>
      (await runNode(job, [path.resolve(ROOT, runs.post)], postEnv, {...options, started: undefined})).code
  }
}

export function flagsOf(inputs: Inputs): string[] {
  return Object.entries(inputs).flatMap(([name, value]) => [value ?? []].flat().map(entry => `--${name}=${entry}`))
}

/** The `kube-apply` command, with nothing of GitHub in its environment. */
export async function runCommand(job: string, args: string[], options: RunOptions = {}): Promise<CommandRun> {
  const temp = fs.mkdtempSync(`${folder(job)}/tmp-`)
  return {...(await runNode(job, [`${ROOT}/dist/cli/index.js`, ...args], {TMPDIR: temp}, options)), temp}
}
