// Collects what a person would go to the cluster for: the cause, the warning events and the end of the log.
import {Deadline} from '../cluster/deadline.js'
import {PODS, withQuery} from '../cluster/resource.js'
import type {Family} from '../health/family.js'
import {type LogSource, logSourcesOf, troublesOf} from '../health/pods.js'
import {conditionOf} from '../health/verdict.js'
import {isKind, isWorkload} from '../objects/kinds.js'
import {type KubeObject, nameOf} from '../objects/object.js'
import {messageOf} from '../objects/problem.js'
import type {ContainerLog, Result} from '../objects/result.js'
import {at, groupBy} from '../objects/tree.js'
import {remark} from './results.js'
import type {Session} from './session.js'
import {readSurroundings} from './surroundings.js'

interface Suspect {
  object: KubeObject
  result: Result
}

const ALLOWED_MS = 5000
const MOST = {objects: 20, causes: 3, events: 10, lines: 20, jobLines: 1000, bytes: 256 * 1024}

async function logOf(
  session: Session,
  pod: KubeObject,
  {container, previous}: LogSource,
  lines: number
): Promise<ContainerLog> {
  const query = {
    container,
    previous: previous ? 'true' : undefined,
    tailLines: String(lines),
    limitBytes: String(MOST.bytes)
  }
  const path = withQuery(`${session.remote(PODS, pod.metadata).path}/log`, query)
  const text = await session.client
    .request({method: 'GET', path}, {retries: () => false})
    .then(String, (error: unknown) => `(the log could not be read: ${messageOf(error)})`)
  // A line that the limit cut may end in the middle of a secret.
  const whole = Buffer.byteLength(text) < MOST.bytes ? text : text.slice(0, text.lastIndexOf('\n') + 1)
  return {pod: pod.metadata.name, container, text: whole.trimEnd()}
}

function logsOf(session: Session, {pods}: Family): Promise<ContainerLog[]> {
  const newestFirst = pods.toSorted((a, b) =>
    String(b.metadata.creationTimestamp).localeCompare(String(a.metadata.creationTimestamp))
  )
  const byCause = groupBy(
    newestFirst.filter(pod => logSourcesOf(pod).length),
    pod =>
      troublesOf(pod)
        .map(({cause}) => cause)
        .join()
  )
  const witnesses = [...byCause.values()].slice(0, MOST.causes)
  return Promise.all(
    witnesses.flatMap(([pod]) => logSourcesOf(pod).map(source => logOf(session, pod, source, MOST.lines)))
  )
}

/** A Job deletes the pod that it has given up restarting. */
function hasDiscardedPods(job: KubeObject, {pods}: Family): boolean {
  const end = conditionOf(job, 'Failed') ?? conditionOf(job, 'FailureTarget')
  const restarts = at(job, 'spec', 'template', 'spec', 'restartPolicy') === 'OnFailure'
  return restarts && end?.reason === 'BackoffLimitExceeded' && !pods.length
}

/** It has a few seconds of its own, since it is most needed when time has run out. */
async function inOvertime(session: Session, work: () => Promise<unknown>): Promise<void> {
  const {deadline} = session.client
  session.client.deadline = new Deadline(ALLOWED_MS, session.host.signal)
  await work().finally(() => (session.client.deadline = deadline))
}

export async function gatherEvidence(session: Session, suspects: Suspect[]): Promise<void> {
  if (!suspects.length) return
  await inOvertime(session, async () => {
    const {familyOf, unread} = await readSurroundings(
      session,
      suspects.map(({object}) => object)
    )
    const gather = async ({object, result}: Suspect, index: number): Promise<void> => {
      const family = familyOf(object)
      const causes = [...new Set(family.troubles.map(({cause}) => cause))].slice(0, MOST.causes)
      for (const cause of causes) if (!result.message.includes(cause)) remark(result, cause)
      const hidden = unread.filter(plural => plural === 'events' || isWorkload(object))
      if (hidden.length) remark(result, `its ${hidden.join(', ')} could not be read`)
      else if (hasDiscardedPods(object, family))
        remark(result, 'its pods are gone, and their logs with them; restartPolicy: Never would keep them')
      result.evidence = {
        events: family.warnings.slice(-MOST.events),
        logs: index < MOST.objects ? await logsOf(session, family) : []
      }
    }
    await Promise.all(suspects.map(gather))
  })
}

/** For step debugging. */
export async function printJobLogs(session: Session, subjects: Suspect[]): Promise<void> {
  const jobs = subjects.map(({object}) => object).filter(object => isKind(object, 'Job.batch'))
  if (!jobs.length) return
  await inOvertime(session, async () => {
    const {familyOf} = await readSurroundings(session, jobs)
    for (const job of jobs)
      for (const pod of familyOf(job).pods.slice(0, MOST.causes))
        for (const source of logSourcesOf(pod, true)) {
          const {text} = await logOf(session, pod, source, MOST.jobLines)
          session.host.log.info(`${nameOf(job)}, pod ${pod.metadata.name}, container ${source.container}:\n${text}`)
        }
  })
}
