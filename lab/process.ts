// Runs a program to its end, and times it.
import {type ChildProcess, spawn} from 'node:child_process'
import {once} from 'node:events'
import {setTimeout as sleep} from 'node:timers/promises'

export interface ProcessOptions {
  cwd: string
  /** The whole environment. */
  env: NodeJS.ProcessEnv
  started?: (child: ChildProcess) => unknown
  /** It is killed after this long. */
  limitSeconds?: number
}

export interface Finished {
  /** 137 for a process that a signal ended. */
  code: number
  seconds: number
  stdout: string
  /** stdout and stderr, as they came. */
  log: string
}

export async function runProcess([program = '', ...args]: string[], options: ProcessOptions): Promise<Finished> {
  const {cwd, env, started, limitSeconds = 200} = options
  const begin = performance.now()
  const limit = {timeout: limitSeconds * 1000, killSignal: 'SIGKILL'} as const
  const child = spawn(program, args, {cwd, env, stdio: ['ignore', 'pipe', 'pipe'], ...limit})
  const output = {stdout: '', log: ''}
  child.stdout.setEncoding('utf8').on('data', (chunk: string) => (output.stdout += chunk))
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (chunk: string) => (output.log += chunk))
  started?.(child)
  const closed = new Promise(resolve => child.on('close', resolve))
  const [code] = (await once(child, 'exit')) as [number | null]
  const seconds = (performance.now() - begin) / 1000
  // A process that it left behind may hold the pipes open.
  await Promise.race([closed, sleep(1000, undefined, {ref: false})])
  return {code: code ?? 137, seconds, ...output}
}
