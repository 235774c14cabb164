import type {Inputs} from '../inputs/table.js'
import {messageOf} from '../objects/problem.js'
import type {Log, Outcome} from '../objects/result.js'
import {buildReport, type Report} from '../report/report.js'
import type {Secrets} from '../report/secrets.js'

export interface Run {
  /** Undefined where they did not parse. */
  inputs: Inputs | undefined
  secrets: Secrets
  log: Log
  cancelled: boolean
}

const ALLOWED_MS = 30_000
/** What is left of the runner's 7.5 s after a cancel, at the least. */
const AFTER_CANCEL_MS = 2000

/** Does nothing unless a comment is asked for, and never throws: a deploy does not fail for want of a comment. */
export async function keepComment(outcome: Outcome, run: Run, report?: Report): Promise<void> {
  const {inputs, secrets, log, cancelled} = run
  if (!inputs || inputs.comment === 'false') return
  try {
    const token = inputs['github-token'] ?? process.env.GITHUB_TOKEN
    if (!token) throw new Error('there is no token. Set the input github-token.')
    secrets.add(token)
    const signal = AbortSignal.timeout(cancelled ? AFTER_CANCEL_MS : ALLOWED_MS)
    const {writeComment} = await import('./pull-request.js')
    await writeComment(report ?? buildReport(outcome, inputs, secrets), inputs, {token, signal})
  } catch (error) {
    log.warning(`The pull-request comment was not written: ${messageOf(error)}`)
  }
}
