// What is watched while a contender runs.
import type {ChildProcess} from 'node:child_process'
import fs from 'node:fs'
import readline from 'node:readline'
import type {Pod} from 'kubernetes-types/core/v1.js'
import type {Cluster} from '../control-plane.js'

function readProc(path: string): string {
  try {
    return fs.readFileSync(`/proc/${path}`, 'utf8')
  } catch {
    // The process has ended.
    return ''
  }
}

/** The most that a process and its living children, such as the proxy, have held: the sum of their peaks. Linux only. */
export function watchMemory(child: ChildProcess): () => number {
  let most = 0
  const sample = setInterval(() => {
    const pids = `${child.pid} ${readProc(`${child.pid}/task/${child.pid}/children`)}`.trim().split(' ')
    const peakOf = (pid: string): number => Number(/VmHWM:\s*(\d+)/.exec(readProc(`${pid}/status`))?.[1] ?? 0)
    const kib = pids.reduce((sum, pid) => sum + peakOf(pid), 0)
    most = Math.max(most, kib)
  }, 20)
  child.on('exit', () => clearInterval(sample))
  return () => (most * 1024) / 1e6
}

/** When a pod's status first shows a third restart, on the clock of `performance.now()`. */
export async function thirdRestart({open}: Cluster, namespace: string): Promise<number> {
  const input = await open('GET', `/api/v1/namespaces/${namespace}/pods?watch=1&resourceVersion=0&timeoutSeconds=60`)
  for await (const line of readline.createInterface({input})) {
    const {status} = (JSON.parse(line) as {object: Pod}).object
    if (status?.containerStatuses?.some(({restartCount}) => restartCount >= 3)) {
      input.on('error', () => undefined).destroy()
      return performance.now()
    }
  }
  throw new Error('no pod restarted three times')
}
