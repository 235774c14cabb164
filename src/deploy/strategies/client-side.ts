import {isDeepStrictEqual} from 'node:util'
import {parseJson, toJson} from '../../objects/json.js'
import {type KubeObject, LAST_APPLIED} from '../../objects/object.js'
import {at, isMapping, withValue} from '../../objects/tree.js'
import {entriesOf} from '../../plan/fields.js'
import {pastOf} from '../../plan/past.js'
import {REPLICAS} from '../autoscalers.js'
import {kubectlApply} from './kubectl-apply.js'
import {serverSide} from './server-side.js'
import {rehearsed, type Strategy} from './strategy.js'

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
function withLastApplied(object: KubeObject): KubeObject {
  const json = toJson(sorted(withValue(object, ['metadata', 'annotations'], object.metadata.annotations ?? {})))
  const escaped = json.replace(/[<>&]/g, character => `\\u00${character.charCodeAt(0).toString(16)}`)
  return withValue(object, ['metadata', 'annotations', LAST_APPLIED], `${escaped}\n`)
}

function lastAppliedOf(object: KubeObject): unknown {
  return parseJson(object.metadata.annotations?.[LAST_APPLIED] || 'null')
}

export const clientSide: Strategy = {
  async propose(task) {
    const {session, remote, live, inherited} = task
    // There is nothing to merge with, and this is the request that kubectl would send.
    if (!live) return rehearsed(mode => remote.create(withLastApplied(task.desired), mode))

    // Without the annotation, kubectl could not tell which fields to remove. Field ownership can, this once.
    const lastApplied = lastAppliedOf(live)
    const isOurs = entriesOf(live, remote.manager).length > 0
    if ((isOurs && !lastApplied) || (inherited && (!isOurs || inherited.paths.length)))
      return serverSide.propose({...task, desired: withLastApplied(task.desired)})

    const staysOut = task.autoscaled && at(lastApplied, ...REPLICAS) === undefined
    const desired = staysOut ? withValue(task.desired, REPLICAS, undefined) : task.desired
    const rivals = pastOf(live, desired, remote.manager).others
    const proposal = await rehearsed(mode => kubectlApply(session, remote, desired, mode))
    return {
      ...proposal,
      rivals,
      claims: !task.autoscaled && !isDeepStrictEqual(lastApplied, lastAppliedOf(proposal.after))
    }
  }
}
