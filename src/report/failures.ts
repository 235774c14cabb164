import {isFailure, type ContainerLog} from '../objects/result.js'
import {groupBy} from '../objects/tree.js'
import {MESSAGE_BYTES} from './records.js'
import type {Entry, Report} from './report.js'
import {cut} from './text.js'

const MOST_EVENTS = 20
const MOST_LOGS = 5
const MOST_LOG_LINES = 50
const LINE_BYTES = 1000

/** One cause, with the objects that failed by it and what the cluster knows of it. */
export interface Failure {
  entries: [Entry, ...Entry[]]
  message: string
  events: string[]
  logs: ContainerLog[]
}

/** Those that only ran out of time come last: they often waited for the real culprit. */
export function failedEntries({entries}: Report): Entry[] {
  const waited = (entry: Entry): number => Number(entry.health === 'progressing')
  return entries.filter(isFailure).sort((a, b) => waited(a) - waited(b))
}

/** The end of each container's log. Replicas that printed the same are shown once. */
export function logsOf(entries: Entry[]): ContainerLog[] {
  const logs = entries.flatMap(entry => entry.evidence?.logs ?? []).filter(log => log.text.trim())
  return [...groupBy(logs, log => log.text).values()].slice(0, MOST_LOGS).map(([log]) => {
    const lines = log.text.trimEnd().split('\n').slice(-MOST_LOG_LINES)
    return {...log, text: lines.map(line => cut(line, LINE_BYTES)).join('\n')}
  })
}

export function failuresOf(report: Report): Failure[] {
  return Array.from(
    groupBy(failedEntries(report), entry => entry.message),
    ([message, entries]) => {
      const events = [...new Set(entries.flatMap(entry => entry.evidence?.events ?? []))]
      return {
        entries,
        message: cut(message, MESSAGE_BYTES),
        events: events.slice(-MOST_EVENTS).map(event => cut(event, LINE_BYTES)),
        logs: logsOf(entries)
      }
    }
  )
}
