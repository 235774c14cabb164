import {execFile} from 'node:child_process'

/** A program of kubectl's family, and how it reaches one cluster. */
export interface Program {
  path: string
  flags: string[]
  env: NodeJS.ProcessEnv
}

const MAX_OUTPUT = 256 * 2 ** 20

export function kubectlEnv(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  // A kuberc could add flags, or put an alias in the place of a command.
  // kubectl's heap is so small that by default it collects garbage every few dozen requests.
  return {GOGC: '400', ...env, KUBERC: 'off'}
}

/** Answers with what it printed, or throws its complaint. @actions/exec could not end it at a timeout. */
export function runProgram({path, flags, env}: Program, args: string[], signal: AbortSignal): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = {env, signal, killSignal: 'SIGKILL', maxBuffer: MAX_OUTPUT, windowsHide: true} as const
    const child = execFile(path, [...args, ...flags], options, (error, stdout, stderr) => {
      if (!error) resolve(stdout)
      else reject(signal.aborted ? signal.reason : new Error(stderr.trim().replace(/^error: /i, '') || error.message))
    })
    child.stdin?.end()
  })
}
