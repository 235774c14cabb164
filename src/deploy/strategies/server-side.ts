import {isDeepStrictEqual} from 'node:util'
import {ignoring} from '../../cluster/errors.js'
import {DRY_RUN} from '../../cluster/remote.js'
import type {KubeObject} from '../../objects/object.js'
import {withValue} from '../../objects/tree.js'
import {mergePatch} from '../../plan/content.js'
import {appliedBy, entriesOf, fieldsOf, includes} from '../../plan/fields.js'
import {folded, type Past, pastOf} from '../../plan/past.js'
import {project} from '../../plan/project.js'
import {REPLICAS} from '../autoscalers.js'
import {pinned, type Proposal, type Strategy, type Task} from './strategy.js'

/** Always forced: the plan finds conflicts by comparing who owns what before and after. */
export function previewOf({remote, desired, preview}: Task): Promise<KubeObject> {
  return preview ?? remote.apply(desired, true, DRY_RUN)
}

async function proposeWithPast(task: Task, live: KubeObject, past: Past): Promise<Proposal> {
  const {session, remote, desired} = task
  // It finds faults of the manifest itself. It may be invalid only for what the fold removes, as when value becomes valueFrom.
  const [after] = await Promise.all([
    remote.patch(
      'merge',
      mergePatch(live, project(live, desired, past.mine, fieldsOf(past.others)) as KubeObject),
      DRY_RUN
    ),
    previewOf(task).catch(ignoring(422))
  ])
  const isOurs = entriesOf(live, remote.manager).length > 0
  return {
    after,
    claims: !isOurs && (!past.remembered || task.inherited !== undefined),
    async write(mode) {
      const prepared = await remote.setOwners(pinned(live, task), folded(past, desired, remote.manager))
      return remote.apply(pinned(desired, {...task, live: prepared}), session.inputs['force-conflicts'], mode)
    }
  }
}

async function proposePlainly(task: Task): Promise<Proposal> {
  const {session, remote, desired, live} = task
  const after = await previewOf(task)
  const ours = (object: KubeObject | undefined): unknown => object && appliedBy(object, remote.manager)?.fieldsV1
  return {
    after,
    claims: !isDeepStrictEqual(ours(live), ours(after)),
    write: mode => remote.apply(pinned(desired, task), session.inputs['force-conflicts'], mode)
  }
}

export const serverSide: Strategy = {
  previews: true,
  async propose(task) {
    const {live, desired, remote, inherited} = task
    if (!live) return proposePlainly(task)
    const past = pastOf(live, desired, remote.manager, inherited)
    // Dropping replicas while we own them would reset them. Once the autoscaler does, we stay out of it.
    if (task.autoscaled && !includes(past.mine, REPLICAS))
      task = {...task, desired: withValue(desired, REPLICAS, undefined), preview: undefined}
    const proposal = await (past.exists ? proposeWithPast(task, live, past) : proposePlainly(task))
    return {...proposal, rivals: past.others}
  }
}
