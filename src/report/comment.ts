// The text of the pull-request comment. GitHub masks nothing there, so no message is shown: any can quote a value.
import {formatSource} from '../objects/problem.js'
import {isFailure} from '../objects/result.js'
import {blocks, bounded, code} from './markdown.js'
import {changedPaths} from './paths.js'
import type {Entry, Report} from './report.js'
import {addresses, diffSection, heading, notable, objectTable, untouched} from './sections.js'

/** GitHub takes 65,536 characters. A deployment leaves room for a plan below it. */
const BYTES = {comment: 64_000, deployment: 40_000, problems: 1000, changes: 12_000, untouched: 4000, frame: 500}
const MOST_PATHS = 6
/** Outside text cannot forge this line: it never starts one. */
const PLAN = '<!-- plan -->'
/** Kubernetes' own words for a cause, which are all that a comment repeats of a message. */
const REASONS =
  /\b(CrashLoopBackOff|ImagePullBackOff|ErrImagePull|InvalidImageName|CreateContainerConfigError|OOMKilled|Unschedulable|ProgressDeadlineExceeded|BackoffLimitExceeded|DeadlineExceeded|Stalled)\b/

export interface CommentOptions {
  diff: boolean
  /** The address of the workflow run. */
  runUrl?: string
  /** The text that an earlier run left. */
  previous?: string
}

function details(entry: Entry): string {
  const {before, after} = entry.change ?? {}
  const paths = before && after ? changedPaths(before, after) : []
  const reason = isFailure(entry) && REASONS.exec(entry.message)?.[0]
  const more = paths.length > MOST_PATHS && `and ${paths.length - MOST_PATHS} more`
  return [reason && `**${reason}**`, ...paths.slice(0, MOST_PATHS).map(code), more].filter(Boolean).join('<br>')
}

function runText(report: Report, {diff, runUrl}: CommentOptions, bytes: number): string {
  const places = report.problems.flatMap(({source}) => (source ? formatSource(source) : []))
  const run = runUrl ? `[workflow run](${runUrl})` : 'workflow run'
  const top = blocks(
    heading(report, '###'),
    addresses(report),
    bounded(places, BYTES.problems, place => `- Error in ${code(place)}`),
    objectTable(notable(report), report, [['Details', details]], BYTES.changes)
  )
  const bottom = blocks(
    untouched(report, [], BYTES.untouched),
    report.succeeded ? runUrl && `<sub>From this ${run}.</sub>` : `The ${run} says why it failed.`
  )
  const room = bytes - Buffer.byteLength(top + bottom) - BYTES.frame
  return blocks(top, diff && diffSection(report, room), bottom)
}

/** A real run replaces the whole text. A dry run changed nothing, so its plan goes below what the last real run said. */
export function commentText(report: Report, options: CommentOptions): string {
  if (report.dryRun === 'false') return runText(report, options, BYTES.deployment)
  const deployment = options.previous?.split(new RegExp(`^${PLAN}`, 'm'))[0]?.trim() ?? ''
  return blocks(
    deployment,
    PLAN,
    deployment && '---',
    runText(report, options, BYTES.comment - Buffer.byteLength(deployment))
  )
}
