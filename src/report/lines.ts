// The report as plain text, for a job's log and for a terminal.
import {formatSource, type Problem, type Source} from '../objects/problem.js'
import {isFailure, type ContainerLog} from '../objects/result.js'
import {failuresOf, logsOf, type Failure} from './failures.js'
import {MESSAGE_BYTES, rankOf} from './records.js'
import {labelOf, type Entry, type Report} from './report.js'
import {cut, indent, oneLine, printable, withoutCommands} from './text.js'
import {stateOf, summaryLine, verdict} from './verdict.js'

export type Tone = 'red' | 'green' | 'yellow' | 'cyan' | 'dim' | 'bold'
export type Paint = (tone: Tone, text: string) => string

const WIDEST_LABEL = 60
const DIFF_TONES: Record<string, Tone> = {'+': 'green', '-': 'red', '@': 'cyan'}

export const plain: Paint = (_tone, text) => text

function place(source: Source | undefined): string {
  return source ? ` (${oneLine(formatSource(source))})` : ''
}

export function problemText({message, source}: Problem): string {
  return `${source ? `${oneLine(formatSource(source))}: ` : ''}${cut(message, MESSAGE_BYTES)}`
}

export function failureTitle(entry: Entry, report: Report): string {
  return `${labelOf(entry, report)}${place(entry.source)}: ${stateOf(entry)}`
}

function logLines(logs: ContainerLog[], paint: Paint): string[] {
  return logs.flatMap(({pod, container, text}) => [
    paint('dim', oneLine(`  Log of container ${container} in pod ${pod}:`)),
    indent(text, '    | ')
  ])
}

function objectLines(report: Report, paint: Paint): string[] {
  const labels = report.entries.map(entry => labelOf(entry, report))
  const width = labels.reduce((widest, label) => Math.max(widest, Math.min(label.length, WIDEST_LABEL)), 0)
  return report.entries.flatMap((entry, index) => {
    const label = labels[index]?.padEnd(width)
    if (isFailure(entry)) return `${label}  ${paint('red', stateOf(entry))}`
    const tone =
      rankOf(entry) > 1 ? 'dim' : entry.action === 'kept' || entry.action === 'rolled-back' ? 'yellow' : 'green'
    const line = `${label}  ${paint(tone, stateOf(entry))}${entry.message && `: ${oneLine(cut(entry.message, MESSAGE_BYTES))}`}`
    return entry.evidence ? [line, ...logLines(logsOf([entry]), paint)] : line
  })
}

function failureLines({entries, message, events, logs}: Failure, report: Report, paint: Paint): string[] {
  return [
    ...entries.map(entry => paint('red', failureTitle(entry, report))),
    ...(message ? [indent(message, '  ')] : []),
    ...(events.length ? [paint('dim', '  Warning events:'), indent(events.join('\n'), '    ')] : []),
    ...logLines(logs, paint)
  ]
}

function diffLines({entries}: Report, paint: Paint): string[] {
  const lines = entries.flatMap(({diff}) => (diff ? printable(diff).slice(0, -1).split('\n') : []))
  return lines.map(line => {
    const tone = DIFF_TONES[line.charAt(0)]
    return tone ? paint(tone, line) : line
  })
}

export interface TextOptions {
  paint?: Paint
  objects?: boolean
  diff?: boolean
  /** The problems to print, where some are shown in another way. */
  problems?: Problem[]
}

/** The verdict comes last, where a reader's eye lands. */
export function reportText(report: Report, options: TextOptions = {}): string {
  const {paint = plain, objects = true, diff = false, problems = report.problems} = options
  const counts = report.entries.length ? ` ${summaryLine(report)}.` : ''
  const paragraphs = [
    diff ? diffLines(report, paint) : [],
    objects ? objectLines(report, paint) : [],
    ...failuresOf(report).map(failure => failureLines(failure, report, paint)),
    problems.map(problem => `${paint('red', 'Error:')} ${problemText(problem)}`),
    report.urls.map(url => `Address: ${oneLine(url)}`),
    [paint(report.succeeded ? 'bold' : 'red', `${verdict(report)}.${counts}`)]
  ]
  return withoutCommands(paragraphs.flatMap(lines => (lines.length ? lines.join('\n') : [])).join('\n\n'))
}
