// A comment's first line says, invisibly, which release it is about.
import {createHash} from 'node:crypto'
import type {Inputs} from '../inputs/table.js'
import type {Report} from '../report/report.js'

const MARKER = /^<!-- kube-apply (\w+) (\w+) (\w+) -->\s*/
/** A run that fails early, or finds nothing to delete, may never learn its namespace or cluster. */
const UNKNOWN = '_'

/** Digests of the release, its namespace and its contexts: staging and production may share a release's name. */
export type Subject = string[]

export interface Marked {
  subject: Subject
  text: string
}

function digest(names: readonly (string | undefined)[]): string {
  return names.length ? createHash('sha256').update(names.toSorted().join('\n')).digest('hex').slice(0, 16) : UNKNOWN
}

/** Without a release, the same manifests are the same subject. Inline ones change with each push, so the step stands for them. */
function namesOf({release, manifests}: Inputs): string[] {
  const {GITHUB_WORKFLOW, GITHUB_JOB, GITHUB_ACTION} = process.env
  if (release) return [`release ${release.name}`]
  return manifests.length ? manifests : [`step ${GITHUB_WORKFLOW} ${GITHUB_JOB} ${GITHUB_ACTION}`]
}

export function subjectOf(inputs: Inputs, {namespaces, contexts}: Report): Subject {
  const home = inputs.release?.namespace ?? inputs.namespace
  const homes = home ? [home] : namespaces.length === 1 ? namespaces : []
  return [namesOf(inputs), homes, inputs.context ?? contexts].map(digest)
}

export function readMarked(body: string): Marked | undefined {
  const [marker, ...subject] = MARKER.exec(body) ?? []
  return marker ? {subject, text: body.slice(marker.length)} : undefined
}

export function markedBody({subject, text}: Marked): string {
  return `<!-- kube-apply ${subject.join(' ')} -->\n\n${text}`
}

export function mayBeSame(a: Subject, b: Subject): boolean {
  return a.every((part, index) => part === b[index] || part === UNKNOWN || b[index] === UNKNOWN)
}

/** Of comments that may be about the subject: the one that is, or else the only one. */
export function choose<T extends Marked>(subject: Subject, candidates: T[]): T | undefined {
  const exact = candidates.find(candidate => candidate.subject.join() === subject.join())
  return exact ?? (candidates.length === 1 ? candidates[0] : undefined)
}

/** What either run knew. */
export function combine(subject: Subject, earlier: Subject = subject): Subject {
  return subject.map((part, index) => (part === UNKNOWN ? (earlier[index] ?? part) : part))
}
