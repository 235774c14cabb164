// The command `sweep`: deletes every release that has expired.
import {list} from '../cluster/list.js'
import {CONFIG_MAPS} from '../cluster/resource.js'
import {at, groupBy} from '../objects/tree.js'
import {type ApplySet, applySetOf, ID_LABEL, titleOf} from '../plan/applyset.js'
import {explain} from '../plan/explain.js'
import {planTeardown} from './delete.js'
import {Release} from './release.js'
import type {Session, Work} from './session.js'

function hasPassed(time: unknown): boolean {
  return Date.parse(String(time)) <= Date.now()
}

async function tearDown(session: Session, set: ApplySet): Promise<void> {
  try {
    const release = await Release.open(session, set)
    if (!hasPassed(release.record?.expiresAt)) return
    session.host.log.info(`The release ${titleOf(set)} expired at ${release.record?.expiresAt}.`)
    await (await planTeardown(session, release)).execute()
  } catch (error) {
    session.problems.push({message: `The release ${titleOf(set)} was not swept: ${explain(error)}`})
  }
}

export async function sweep(session: Session): Promise<Work> {
  const namespace = session.inputs.namespace ?? session.context.namespace
  const collection = {
    resource: CONFIG_MAPS,
    namespace: namespace === '*' ? undefined : namespace,
    labelSelector: ID_LABEL
  }
  const {items} = await list(session.client, collection)
  const expired = items
    .filter(parent => hasPassed(at(parent, 'data', 'expires-at')))
    .flatMap(parent => applySetOf(parent) ?? [])
  return {
    // Each release is checked and deleted by itself, so that one that is stuck does not keep all the others alive.
    async execute() {
      const inOrder = async (sets: ApplySet[]): Promise<void> => {
        for (const set of sets) await tearDown(session, set)
      }
      await Promise.all([...groupBy(expired, set => set.namespace).values()].map(inOrder))
    }
  }
}
