// Programs and folders that last only as long as this process. Each is held by a shell that waits on a pipe from
// here, and the pipe closes however this process ends. A handler would miss SIGKILL, which ends a test's worker.
import {spawn} from 'node:child_process'
import {once} from 'node:events'
import fs from 'node:fs'
import os from 'node:os'

export interface Tether {
  readonly ended: boolean
  stop: () => Promise<void>
}

// The shell ends after the program has, so by then the program's ports are free.
const RUN_UNTIL_CLOSED = 'exec 3<&0; "$@" & program=$!; (read _ <&3; kill -KILL $program) & wait $program; kill -KILL 0'

function tether(script: string, args: string[], output: number | 'ignore', env?: NodeJS.ProcessEnv): Tether {
  // Detached, the shell leads a process group of its own: `kill 0` reaches nothing else, and Ctrl-C does not reach it.
  const shell = spawn('sh', ['-c', script, 'sh', ...args], {detached: true, stdio: ['pipe', output, output], env})
  const exit = once(shell, 'exit')
  shell.unref()
  return {
    get ended() {
      return shell.exitCode !== null || shell.signalCode !== null
    },
    async stop() {
      shell.ref()
      shell.stdin?.destroy()
      await exit
    }
  }
}

export function startProgram(command: string[], logFile: string, env: NodeJS.ProcessEnv = {}): Tether {
  const log = fs.openSync(logFile, 'a')
  const program = tether(RUN_UNTIL_CLOSED, command, log, {...process.env, ...env})
  fs.closeSync(log)
  return program
}

export function temporaryFolder(): Tether & {dir: string} {
  const dir = fs.realpathSync(fs.mkdtempSync(`${os.tmpdir()}/lab-`))
  // The pause lets the programs that write here die first.
  return Object.assign(tether('read _; sleep 0.2; rm -rf "$1"', [dir], 'ignore'), {dir})
}
