// The job summary. GitHub drops one of more than 1 MiB, so each part has a share of that.
import {formatSource} from '../objects/problem.js'
import {isFailure} from '../objects/result.js'
import {failuresOf, type Failure} from './failures.js'
import {problemText} from './lines.js'
import {blocks, bounded, code, codeBlock, type Column} from './markdown.js'
import {labelOf, type Entry, type Report} from './report.js'
import {addresses, diffSection, heading, notable, objectTable, untouched} from './sections.js'
import {wrap} from './text.js'
import {stateOf} from './verdict.js'

const BYTES = {problems: 50_000, failures: 350_000, culprits: 3000, changes: 200_000, diff: 250_000, untouched: 150_000}

/** A failure's message is already shown with its evidence. */
const NOTE: Column<Entry> = ['Note', entry => (isFailure(entry) ? '' : code(entry.message))]

/** A code block does not wrap by itself, and the remedy is at a message's end. */
function prose(text: string): string {
  return codeBlock(wrap(text, 110))
}

function section(title: string, content: string): string {
  return content && blocks(`### ${title}`, content)
}

function failureSection({entries, message, events, logs}: Failure, report: Report): string {
  const culprit = (entry: Entry): string =>
    [`**${code(labelOf(entry, report))}**`, stateOf(entry), code(formatSource(entry.source))]
      .filter(Boolean)
      .join(' · ')
  return blocks(
    bounded(entries, BYTES.culprits, culprit, '<br>\n'),
    message && prose(message),
    events.length > 0 && blocks('Warning events:', prose(events.join('\n'))),
    ...logs.map(({pod, container, text}) =>
      blocks(`Log of container ${code(container)} in pod ${code(pod)}:`, codeBlock(text))
    )
  )
}

export function jobSummary(report: Report): string {
  const failures = blocks(
    bounded(report.problems, BYTES.problems, problem => prose(problemText(problem)), '\n\n'),
    bounded(failuresOf(report), BYTES.failures, failure => failureSection(failure, report), '\n\n---\n\n')
  )
  const changes = notable(report).filter(entry => entry.damaged || !['failed', 'unchanged'].includes(entry.action))
  const markdown = blocks(
    heading(report, '##'),
    section('What failed', failures),
    section('Addresses', addresses(report)),
    section(
      report.dryRun === 'false' ? 'Changes' : 'Planned changes',
      objectTable(changes, report, [NOTE], BYTES.changes)
    ),
    diffSection(report, BYTES.diff),
    untouched(report, [NOTE], BYTES.untouched)
  )
  return `${markdown}\n`
}
