// Carries out plans, and enters what happened into the records.
import {hasCode, isLostRace, isMissingNamespace} from '../cluster/errors.js'
import type {KubeObject} from '../objects/object.js'
import {contentOf, sameContent} from '../plan/content.js'
import type {Deploy, Item, Plan} from './item.js'
import {planObject} from './planner.js'
import {conclude, forEach} from './results.js'

/** `after` is what the write left, or in a dry run what it would. */
export function enter({result, object}: Item, {action, note, live}: Plan, after: KubeObject): void {
  // What the server really did counts, not what it was expected to.
  if (action === 'unchanged' || (action === 'configured' && live && after !== object && sameContent(live, after)))
    return conclude(result, 'unchanged')
  conclude(result, action, note)
  // A new object is shown as its manifest, which a dry run can do too where the server cannot judge it yet.
  result.change = {before: live && contentOf(live), after: action === 'created' ? object : contentOf(after)}
}

async function write(deploy: Deploy, item: Item, planned: Plan): Promise<void> {
  let plan = planned
  const isOvertaken = (error: unknown): boolean =>
    isLostRace(error) || (plan.live !== undefined && hasCode(error, 404) && !isMissingNamespace(error))
  const written = await deploy.session.client.untilWon(async races => {
    if (races) plan = item.plan = await planObject(deploy, item, races)
    return plan.write?.()
  }, isOvertaken)
  if (written) Object.assign(item, {written, writtenAt: Date.now()})
  enter(item, plan, written ?? plan.after)
}

export function writeStage(deploy: Deploy, stage: Item[]): Promise<void> {
  return forEach(stage, async item => item.plan && write(deploy, item, item.plan))
}
