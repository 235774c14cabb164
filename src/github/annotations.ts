import path from 'node:path'
import {isUrl} from '../web/url.js'
import type {Problem, Source} from '../objects/problem.js'
import {failedEntries} from '../report/failures.js'
import {failureTitle, problemText} from '../report/lines.js'
import type {Report} from '../report/report.js'
import {cut, withoutCommands} from '../report/text.js'

/** GitHub keeps ten errors of a step, and 4,096 characters of each. */
const MOST_ANNOTATIONS = 10
const ANNOTATION_BYTES = 4096

export interface Annotation {
  text: string
  file?: string
  startLine?: number
}

function inWorkspace({file}: Source): boolean {
  return file !== 'inline' && !isUrl(file) && !path.isAbsolute(file) && !/^\.\.[/\\]/.test(file)
}

function annotation({message, source}: Problem): Annotation {
  const text = cut(withoutCommands(message), ANNOTATION_BYTES)
  return source && inWorkspace(source) ? {text, file: source.file, startLine: source.line} : {text}
}

/** Problems first, then failed objects. The text names the place too, because the log shows nothing else. */
export function annotationsOf(report: Report): {shown: Annotation[]; otherProblems: Problem[]} {
  const all: Problem[] = [
    ...report.problems.map(problem => ({...problem, message: problemText(problem)})),
    ...failedEntries(report).map(entry => ({
      source: entry.source,
      message: `${failureTitle(entry, report)}\n${entry.message}`.trimEnd()
    }))
  ]
  const room = all.length > MOST_ANNOTATIONS ? MOST_ANNOTATIONS - 1 : all.length
  const rest = room < all.length ? [{text: `There are ${all.length - room} more errors; the log lists them.`}] : []
  return {shown: [...all.slice(0, room).map(annotation), ...rest], otherProblems: report.problems.slice(room)}
}
