// What a run comes to, in a line.
import {isFailure, type Action, type Result} from '../objects/result.js'
import {groupBy} from '../objects/tree.js'
import type {Report} from './report.js'
import {count} from './text.js'

/** Whether the action leaves the cluster other than it was, in the order of the summary line. */
const CHANGES: Record<Action, boolean> = {
  created: true,
  configured: true,
  recreated: true,
  deleted: true,
  pruned: true,
  'rolled-back': false,
  unchanged: false,
  kept: false,
  skipped: false,
  failed: false,
  unknown: true
}

function isChange({action, damaged}: Result): boolean {
  return CHANGES[action] || damaged === true
}

export function changed({entries}: Report): boolean {
  return entries.some(isChange)
}

/** `2 created, 1 configured, 32 unchanged`, and after it any failure that those counts do not show. */
export function summaryLine({entries, problems}: Pick<Report, 'entries' | 'problems'>): string {
  const groups = groupBy(entries, (entry): string => entry.action)
  const counts = Object.keys(CHANGES).flatMap(action =>
    groups.has(action) ? `${groups.get(action)?.length} ${action}` : []
  )
  const unhealthy = entries.filter(entry => entry.health && entry.action !== 'failed' && isFailure(entry)).length
  const faults = [unhealthy && `${unhealthy} not healthy`, problems.length && count(problems.length, 'error')].filter(
    Boolean
  )
  return `${counts.join(', ') || 'no objects'}${faults.length ? `; ${faults.join(', ')}` : ''}`
}

function aftermath(report: Report): string {
  const rolledBack = report.entries.some(entry => entry.action === 'rolled-back')
  if (rolledBack) return changed(report) ? ' and was partly rolled back' : ' and was rolled back'
  return changed(report) ? '' : '; no object was changed'
}

/** One sentence without its full stop. `quote` marks the release's name. */
export function verdict(report: Report, quote: (name: string) => string = name => name): string {
  const {command, dryRun, entries, succeeded} = report
  if (!command) return 'Nothing was done: the inputs are not valid'
  const release = report.release && quote(report.release)
  const task = `${{apply: 'deploy', delete: 'deletion', status: 'status check', sweep: 'sweep'}[command]}${release ? ` of ${release}` : ''}`
  const changes = count(entries.filter(isChange).length, 'object')

  if (dryRun === 'client')
    return `Dry run without a cluster: the manifests ${succeeded ? 'passed' : 'failed'} the checks`
  if (dryRun === 'true' && command !== 'status')
    return `Dry run: the ${task} would ${succeeded ? `change ${changed(report) ? changes : 'nothing'}` : 'fail'}`
  if (!succeeded) return `The ${task} failed${command === 'status' ? '' : aftermath(report)}`
  if (command === 'status') return `The ${task} passed`
  if (command === 'apply')
    return changed(report)
      ? `Deployed ${release ?? changes}`
      : `${release ? `Release ${release}` : 'Everything'} is up to date`
  if (!release) return changed(report) ? `Deleted ${changes}` : 'Nothing was deleted'
  if (!entries.length) return `Release ${release} is already deleted, or was never here`
  const kept = entries.filter(entry => entry.action === 'kept').length
  return `Release ${release} is deleted${kept ? `, except for ${count(kept, 'kept object')}` : ''}`
}

/** `configured, ready`. `damaged` has no field in a record, so it is spelt out here. */
export function stateOf({action, health, damaged}: Result): string {
  const words = {ready: 'ready', progressing: 'not ready', failed: 'unhealthy'}
  return [action, damaged && 'left changed', health && words[health]].filter(Boolean).join(', ')
}
