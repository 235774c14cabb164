import {isDeepStrictEqual} from 'node:util'
import {toJson, unicodeEscape} from '../../objects/json.js'
import {type KubeObject, LAST_APPLIED} from '../../objects/object.js'
import {at, isMapping, withValue} from '../../objects/tree.js'
import {withoutTrace} from '../../plan/bare.js'
import {entriesOf} from '../../plan/fields.js'
import {lastAppliedOf, type Past, pastOf} from '../../plan/past.js'
import {REPLICAS} from '../autoscalers.js'
import {kubectlApply} from './kubectl-apply.js'
import {serverSide} from './server-side.js'
import {posted, rehearsed, type Strategy, type Task} from './strategy.js'

function sorted(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(sorted)
  return isMapping(value)
    ? Object.fromEntries(
        Object.keys(value)
          .sort()
          .map(key => [key, sorted(value[key])])
      )
    : value
}

/** Spelled as Go spells it, so that kubectl finds nothing to correct. */
function withLastApplied(object: KubeObject, manifest = object): KubeObject {
  const json = toJson(sorted(withValue(manifest, ['metadata', 'annotations'], manifest.metadata.annotations ?? {})))
  const escaped = json.replace(/[<>&]/g, unicodeEscape)
  return withValue(object, ['metadata', 'annotations', LAST_APPLIED], `${escaped}\n`)
}

/** Where kubectl's merge would go wrong, field ownership decides what is removed, and the annotation is written anew. */
function defeatsKubectl({remote, inherited, autoscaled}: Task, live: KubeObject, past: Past): boolean {
  const isOurs = entriesOf(live, remote.manager).length > 0
  if (past.seizes || (inherited && !isOurs)) return true
  const lastApplied = lastAppliedOf(live)
  if (!lastApplied) return isOurs || past.exists
  // kubectl would reset replicas that leave the annotation, and remove no key that it knows from `stringData`.
  return Boolean(autoscaled && at(lastApplied, ...REPLICAS) !== undefined) || 'stringData' in lastApplied
}

export const clientSide: Strategy = {
  async propose(task) {
    const {session, remote, live} = task
    // The annotation is a field to own.
    const whole = withoutTrace(task.desired)
    // There is nothing to merge with, and this is the request that kubectl would send.
    if (!live) return posted({remote, desired: withLastApplied(whole)})

    const desired = task.autoscaled ? withValue(whole, REPLICAS, undefined) : whole
    const past = pastOf(live, desired, remote.manager, task.inherited)
    if (defeatsKubectl(task, live, past)) return serverSide.propose({...task, desired: withLastApplied(whole, desired)})

    const proposal = await rehearsed(mode => kubectlApply(session, remote, desired, mode))
    const claims = !isDeepStrictEqual(lastAppliedOf(live), lastAppliedOf(proposal.after))
    return {...proposal, rivals: past.others, claims}
  }
}
