// Plans many objects at once, and tells a refusal that is final from one that this run will mend.
import {isWebhookDown} from '../cluster/errors.js'
import {readMany} from '../cluster/list.js'
import {DEFINITION, isKind} from '../objects/kinds.js'
import {type KubeObject, nameOf} from '../objects/object.js'
import {type Change, defines, menderAmong} from '../plan/menders.js'
import {compareWaves} from '../plan/order.js'
import type {Deploy, Item} from './item.js'
import {planObject, type Reader} from './planner.js'
import {fail, forEach} from './results.js'

/** Admission works from caches, which take a moment to learn of a write. */
const ADMISSION_LAG_MS = 5000

type ChangedItem = Change & {item: Item}

function changesAmong(items: Item[]): ChangedItem[] {
  return items
    .filter(({plan}) => plan && plan.action !== 'unchanged')
    .map(item => ({item, object: item.object, isNew: item.plan?.action === 'created'}))
}

function defer(item: Item, mender: Item, live: KubeObject | undefined): void {
  const note = `not checked by the server, which cannot judge it before ${nameOf(mender.object)} is applied`
  item.plan = {action: live || item.strategy.partial ? 'configured' : 'created', live, after: item.object, note}
  item.deferred = true
  const {position} = mender
  if (!compareWaves(item.position, position) && item.position.rank <= position.rank)
    item.position = {...position, rank: position.rank + 0.5}
}

/**
 * Gives each of `items` a plan, or fails it. `all` is every object of the run.
 * With `final`, their stage has come, and nothing can be put off any more.
 */
export async function check(deploy: Deploy, items: Item[], all: Item[], final = false): Promise<void> {
  const {client} = deploy.session
  const coming = (): ChangedItem[] => (final ? [] : changesAmong(all.filter(item => !item.written)))
  const pending = final ? [] : all.filter(item => !item.written && isKind(item.object, DEFINITION))
  const awaited = (item: Item): Item | undefined =>
    item.unserved ? pending.find(definition => defines(definition.object, item.object)) : undefined
  const judgeable = items.filter(item => !awaited(item))
  const read = readMany(judgeable.map(({remote}) => remote))
  const plan = async (item: Item, first?: Reader): Promise<void> => {
    item.plan = await client.untilWon(races => planObject(deploy, item, races, races ? undefined : first))
    item.deferred = false
  }
  const refused: {item: Item; result: Item['result']; error: unknown}[] = []
  await Promise.all(
    judgeable.map(item => plan(item, read).catch((error: unknown) => refused.push({item, result: item.result, error})))
  )

  // A definition that changes may also change the defaults of objects that it accepts.
  const definitions = coming().filter(({object}) => isKind(object, DEFINITION))
  for (const item of judgeable) item.deferred ||= definitions.some(({object}) => defines(object, item.object))
  await forEach(items, async item => {
    const definition = awaited(item)
    if (definition) defer(item, definition, await item.formerly?.get())
  })

  // A Role that waits for its namespace is in turn what its binding waits for, so the refused count as changes too.
  const candidates = final ? [] : [...coming(), ...refused.map(({item}) => ({item, object: item.object, isNew: false}))]
  const menderOf = menderAmong(candidates)
  const mendedBy = menderAmong(changesAmong(all.filter(item => item.written)))
  await forEach(refused, async ({item, error}) => {
    const mender = menderOf(item.object, error, other => compareWaves(other.item.position, item.position) <= 0)
    if (mender) return defer(item, mender.item, await read(item.remote).catch(() => undefined))
    const retries = (next: unknown, elapsedMs: number): boolean =>
      isWebhookDown(next) || (elapsedMs < ADMISSION_LAG_MS && mendedBy(item.object, next) !== undefined)
    if (retries(error, 0)) await client.retry(() => plan(item), {retries})
    else fail(item.result, error)
  })
}
