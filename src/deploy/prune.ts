// What an apply does for its release: widen the record first, and prune and narrow it last.
import {hasCode, isMissingNamespace} from '../cluster/errors.js'
import {groupKindOf, identityOf, type KubeObject} from '../objects/object.js'
import {Refusal} from '../objects/problem.js'
import {type ApplySet, digestOf, type ReleaseRecord, type Scope, scopeOf, titleOf} from '../plan/applyset.js'
import {explain} from '../plan/explain.js'
import type {Item} from './item.js'
import {type Member, Release} from './release.js'
import {type Candidate, foreignness, Removal} from './removal.js'
import {conclude} from './results.js'
import type {Session} from './session.js'

export interface ReleasePlan {
  /** Before the first write, so that a run that is killed loses track of nothing. */
  record(): Promise<void>
  /** After success. */
  prune(): Promise<void>
  /** After a rollback that left nothing behind. */
  retract(): Promise<void>
}

const MAX_RACES = 10

/** Undefined where they may not be listed, which only matters for pruning. */
async function membersOf(session: Session, release: Release, scope: Scope): Promise<Member[] | undefined> {
  return release.members(scope).catch((error: unknown) => {
    if (!hasCode(error, 403)) throw error
    const message = `The objects of the release ${titleOf(release.set)} cannot be listed: ${explain(error)}`
    if (session.inputs.prune) throw new Refusal(message)
    return void session.host.log.warning(message)
  })
}

export async function planRelease(session: Session, set: ApplySet, items: Item[]): Promise<ReleasePlan> {
  const {inputs} = session
  const release = await Release.open(session, set)
  const original = release.record
  const objects = items.filter(({strategy}) => !strategy.partial).map(({object}) => object)
  const lifetime = inputs['expires-after']
  const recordOf = (held: KubeObject[], also?: Scope): ReleaseRecord => ({
    ...scopeOf(set, held, also),
    members: digestOf(objects),
    expiresAt: lifetime === undefined ? undefined : release.record?.expiresAt
  })

  // An object that is in the manifests has not left them, even if it is skipped or failed.
  const declared = new Set(session.results.map(result => identityOf({...result, metadata: result})))
  const scope = scopeOf(set, objects, original)
  const members = await membersOf(session, release, scope)
  const leftovers: Candidate[] = (members ?? [])
    .filter(({live}) => !declared.has(identityOf(live)))
    .map(member => ({...member, result: session.record(member.live)}))
  const prunable = leftovers.filter(leftover => {
    const reason =
      foreignness(leftover) ?? (inputs.prune ? undefined : 'it has left the manifests; prune: true would delete it')
    if (reason) conclude(leftover.result, 'kept', reason)
    return !reason
  })
  const removal = new Removal(session, prunable, 'pruned', set)
  await removal.check()

  let contested = false
  return {
    async record() {
      const expiresAt = lifetime === undefined ? undefined : new Date(Date.now() + lifetime).toISOString()
      try {
        for (let races = 0; !(await release.save({...recordOf(objects, release.record), expiresAt})); races++) {
          if (races === MAX_RACES) throw new Error('other runs keep writing it')
          contested = true
          await release.reload()
        }
      } catch (error) {
        if (session.dryRun && isMissingNamespace(error)) return
        throw new Refusal(`The record of the release ${titleOf(set)} could not be written: ${explain(error)}`)
      }
    },

    async prune() {
      if (session.dryRun) return removal.execute()
      const due = prunable.filter(({result}) => result.action === 'skipped')
      if (due.length) {
        const kinds = [...new Set(due.map(({live}) => groupKindOf(live)))]
        const now = new Map((await release.members({...scope, kinds})).map(({live}) => [live.metadata.uid, live]))
        contested ||= !(await release.isUntouched())
        if (contested) {
          session.host.log.warning(`Another run changed the release ${titleOf(set)} meanwhile, so nothing is pruned.`)
          return due.forEach(({result}) => conclude(result, 'kept', 'another run changed the release meanwhile'))
        }
        await removal.refresh(({live}) => now.get(live.metadata.uid))
        await removal.execute()
      }
      if (!members || contested || session.failed) return
      const gone = new Set(leftovers.filter(({result}) => result.action === 'pruned').map(({live}) => live))
      await release.save(recordOf([...objects, ...members.map(({live}) => live).filter(live => !gone.has(live))]))
    },

    async retract() {
      if (contested || release.record === original) return
      await (original ? release.save(original) : release.remove())
    }
  }
}
