// The parts that the job summary and the comment share. None of them shows a message or a log.
import {isFailure, type Action} from '../objects/result.js'
import {groupBy} from '../objects/tree.js'
import {address, blocks, bounded, code, codeBlock, folded, table, type Column} from './markdown.js'
import {byRank, rankOf} from './records.js'
import type {Entry, Report} from './report.js'
import {count, cut, fit} from './text.js'
import {summaryLine, verdict} from './verdict.js'

const LIST_BYTES = 2000
const OPEN_DIFF_LENGTH = 3000
const HEALTH = {ready: '✅ ready', progressing: '⏳ not ready', failed: '❌ failed'}
const MARKS: Partial<Record<Action, string>> = {failed: '❌ ', unknown: '❓ ', 'rolled-back': '↩️ ', kept: '📌 '}
const PLANNED: Partial<Record<Action, string>> = {
  created: 'to create',
  configured: 'to configure',
  recreated: 'to recreate',
  deleted: 'to delete',
  pruned: 'to prune'
}

/** The verdict, then the counts and where they apply: a line for each cluster where there are several. */
export function heading(report: Report, level: string): string {
  const {entries, contexts, namespaces, dryRun} = report
  const mark = report.succeeded ? (dryRun === 'false' ? '✅' : '📋') : '❌'
  const facts = [
    entries.length && `${dryRun === 'true' ? 'Nothing was written. Planned: ' : ''}**${summaryLine(report)}**`,
    contexts.length === 1 && `cluster ${code(contexts.join())}`,
    namespaces.length === 1 && `namespace ${code(namespaces.join())}`
  ]
  const clusters = contexts.length > 1 ? [...groupBy(entries, entry => entry.context)] : []
  return blocks(
    `${level} ${mark} ${verdict(report, code)}`,
    facts.filter(Boolean).join(' · '),
    bounded(
      clusters,
      LIST_BYTES,
      ([context, own]) => `- ${code(context)}: ${summaryLine({entries: own, problems: []})}`
    )
  )
}

export function addresses({urls}: Report): string {
  return bounded(urls, LIST_BYTES, url => `- ${address(url)}`)
}

export function objectTable(entries: Entry[], report: Report, last: Column<Entry>[], bytes: number): string {
  const planned = report.dryRun === 'true' ? PLANNED : {}
  const columns: Column<Entry>[] = [
    ['Cluster', ({context}) => (report.contexts.length > 1 ? code(context) : '')],
    ['Namespace', ({namespace}) => (report.namespaces.length > 1 ? code(namespace) : '')],
    ['Object', ({kind, name}) => code(`${kind}/${name}`)],
    [
      'Action',
      ({action, damaged}) => `${MARKS[action] ?? ''}${planned[action] ?? action}${damaged ? ', left changed' : ''}`
    ],
    ['Health', ({health}) => (health ? HEALTH[health] : '')]
  ]
  return entries.length ? table(entries, [...columns, ...last], bytes) : ''
}

/** What failed or changed, failures first. */
export function notable({entries}: Report): Entry[] {
  return byRank(entries.filter(entry => rankOf(entry) < 2))
}

/** What was left as it was, folded away unless it is what the run was asked about. */
export function untouched(report: Report, last: Column<Entry>[], bytes: number): string {
  const entries = report.entries.filter(entry => rankOf(entry) >= 2)
  const title = summaryLine({entries, problems: []})
  return entries.length ? folded(title, objectTable(entries, report, last, bytes), report.command === 'status') : ''
}

/** Edits come before whole objects, which say less and take more room. It is folded where it would bury the rest. */
export function diffSection(report: Report, bytes: number): string {
  const weight = (entry: Entry): number => (isFailure(entry) ? 0 : entry.change?.before && entry.change.after ? 1 : 2)
  const entries = report.entries.filter(entry => entry.diff).sort((a, b) => weight(a) - weight(b))
  if (!entries.length) return ''
  // A code block may grow by a space for every sixteen backticks.
  const room = Math.floor(bytes * 0.9)
  const share = Math.floor(room / Math.min(entries.length, 4)) - 1
  const diffs = fit(entries, room, ({diff}) => cut(diff, share))
  const text = diffs.join('\n')
  const whole = entries.every(({diff}, index) => diff === diffs[index])
  const note = !whole && 'The diff is cut. The file in the output `results-file` has all of it.'
  const open = report.succeeded && text.length < OPEN_DIFF_LENGTH
  return folded(`Diff of ${count(entries.length, 'object')}`, blocks(codeBlock(text, 'diff'), note), open)
}
