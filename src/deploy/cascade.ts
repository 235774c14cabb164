// A foreground deletion waits its turn at the garbage collector, which makes a few dozen requests a second, even for
// an object that owns nothing. Where many are deleted, it is quicker to look for dependents and spare it the others.
import {pause} from '../cluster/deadline.js'
import {isKind, isWorkload} from '../objects/kinds.js'
import type {KubeObject} from '../objects/object.js'
import {groupBy} from '../objects/tree.js'
import type {Session} from './session.js'
import {surveyOf} from './survey.js'

const WORTHWHILE_FROM = 20
const PATIENCE_MS = 1000

/** None, if some kind cannot be listed. */
async function childlessIn(session: Session, name: string, objects: KubeObject[]): Promise<KubeObject[]> {
  const found = await surveyOf(session)
    .inhabitantsOf({apiVersion: 'v1', kind: 'Namespace', metadata: {name}})
    .catch(() => undefined)
  if (!found) return []
  // Every Service has slices, which only say where its pods are.
  const dependents = found.objects.filter(object => !isKind(object, 'EndpointSlice.discovery.k8s.io'))
  const owners = new Set(dependents.flatMap(({metadata}) => metadata.ownerReferences ?? []).map(({uid}) => uid))
  return objects.filter(({metadata}) => !owners.has(metadata.uid ?? ''))
}

/** Starts to look, and answers with the way to ask whether one of the objects is known to own nothing. */
export function childlessAmong(session: Session, objects: KubeObject[]): (object: KubeObject) => Promise<boolean> {
  const answers = new Map<KubeObject, Promise<Set<KubeObject>>>()
  const likely = session.inputs.cascade === 'foreground' ? objects.filter(object => !isWorkload(object)) : []
  for (const [namespace, group] of groupBy(likely, ({metadata}) => metadata.namespace)) {
    if (!namespace || group.length < WORTHWHILE_FROM) continue
    const answer = Promise.race([childlessIn(session, namespace, group), pause(PATIENCE_MS, session.signal)])
    const childless = answer.then(found => new Set(found ?? []))
    for (const object of group) answers.set(object, childless)
  }
  return async object => (await answers.get(object))?.has(object) ?? false
}
