// Answers the guards' questions from the cluster.
import {ignoring} from '../cluster/errors.js'
import {list} from '../cluster/list.js'
import {CLAIMS, type Resource, resourcesDefinedBy} from '../cluster/resource.js'
import {memoize} from '../objects/memo.js'
import type {KubeObject, OwnerReference} from '../objects/object.js'
import type {Survey} from '../plan/guards.js'
import type {Session} from './session.js'

/** Each survey reads the cluster anew, and then remembers what it read. */
export function surveyOf(session: Session): Survey {
  const {client, discovery} = session
  const all = async (resource: Resource, namespace?: string): Promise<KubeObject[]> =>
    (await list(client, {resource, namespace, metadataOnly: true}).catch(ignoring(404)))?.items ?? []

  /** For each object above a claim, however far up, that claim. */
  const claimsByOwner = memoize(async (namespace: string | undefined) => {
    const claims = new Map<string, KubeObject>()
    const climb = async (claim: KubeObject, owner: OwnerReference): Promise<void> => {
      // A pod's own claim is scratch space, which every rollout throws away.
      if (claims.has(owner.uid) || owner.kind === 'Pod') return
      claims.set(owner.uid, claim)
      const resource = await discovery.find(owner)
      const above = resource && (await session.remote(resource, {...claim.metadata, name: owner.name}).get())
      await Promise.all((above?.metadata.ownerReferences ?? []).map(next => climb(claim, next).catch(ignoring(403))))
    }
    const owned = (await all(CLAIMS, namespace)).flatMap(claim =>
      (claim.metadata.ownerReferences ?? []).map(owner => ({claim, owner}))
    )
    await Promise.all(owned.map(({claim, owner}) => climb(claim, owner).catch(ignoring(403))))
    return claims
  })

  return {
    claimOwnedBy: async ({metadata}) => (await claimsByOwner(metadata.namespace)).get(metadata.uid ?? ''),
    async inhabitantsOf({metadata}) {
      const resources = (await discovery.storedInNamespaces()).filter(({kind}) => kind !== 'Event')
      return (await Promise.all(resources.map(resource => all(resource, metadata.name)))).flat()
    },
    async instancesOf(definition) {
      const [resource] = resourcesDefinedBy(definition)
      if (!resource) throw new Error('it serves no version')
      return all(resource)
    }
  }
}
