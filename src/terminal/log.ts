import type {Log} from '../objects/result.js'
import {safeLog, sparingly} from '../report/log.js'
import type {Secrets} from '../report/secrets.js'
import {isTerminal, paintFor, showProgress, write} from './screen.js'

/** Writes to standard error, so that standard output has the report alone. */
export function terminalLog(secrets: Secrets): Log {
  const paint = paintFor(process.stderr)
  const line = (text: string): void => write(process.stderr, `${text}\n`)
  const sink: Log = {
    debugging: process.env.RUNNER_DEBUG === '1' || process.env.KUBE_APPLY_DEBUG === '1',
    debug: text => line(paint('dim', `Debug: ${text}`)),
    info: line,
    warning: text => line(`${paint('yellow', 'Warning:')} ${text}`),
    progress: isTerminal(process.stderr) ? showProgress : sparingly(line)
  }
  return safeLog(sink, secrets)
}
