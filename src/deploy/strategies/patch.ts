import {ApiError, hasCode} from '../../cluster/errors.js'
import {DRY_RUN} from '../../cluster/remote.js'
import {patchTypeOf} from '../../objects/directives.js'
import {isBuiltIn} from '../../objects/kinds.js'
import type {KubeObject} from '../../objects/object.js'
import {withValue} from '../../objects/tree.js'
import {pinned, rehearsed, type Strategy, type Task} from './strategy.js'

/** A field manager of its own, since the usual one would make the object ours to prune and delete. */
export function patchManager(manager: string): string {
  return `${manager}-patch`
}

/** Our annotations are instructions for this run, and no part of somebody else's object. */
function withoutDirectives(object: KubeObject): KubeObject {
  const names = Object.keys(object.metadata.annotations ?? {}).filter(name => name.startsWith('kube-apply/'))
  return names.reduce((rest, name) => withValue(rest, ['metadata', 'annotations', name], undefined), object)
}

function operationsOf({desired, live, contended}: Task, isDryRun: boolean): unknown[] {
  if (!Array.isArray(desired.patch))
    throw new Error('a JSON patch needs its list of operations under a top-level "patch"')
  const precondition = {op: 'replace', path: '/metadata/resourceVersion', value: live?.metadata.resourceVersion}
  return isDryRun || contended ? desired.patch : [...desired.patch, precondition]
}

export const patch: Strategy = {
  yields: true,
  partial: true,
  async propose(task) {
    const {desired, live} = task
    // As the server would answer, so that an object which comes with a new namespace is waited for.
    if (!live) throw new ApiError(404, 'it does not exist, and the strategy patch only changes what does')
    const remote = task.remote.as(patchManager(task.remote.manager))
    const type = patchTypeOf(desired) ?? (isBuiltIn(desired) ? 'strategic' : 'merge')
    const part = withoutDirectives(desired)
    return rehearsed(mode => {
      const body = type === 'json' ? operationsOf(task, mode === DRY_RUN) : mode === DRY_RUN ? part : pinned(part, task)
      return remote.patch(type, body, mode)
    }).catch((error: unknown) => {
      if (hasCode(error, 415))
        throw new Error('a custom resource takes no strategic patch; set kube-apply/patch-type to merge or json')
      // The server does not say which operation, or why.
      if (type === 'json' && hasCode(error, 422) && error.message.includes('rejected our request'))
        throw new Error(
          'an operation of the JSON patch does not fit the live object: a path is missing, or a test failed'
        )
      throw error
    })
  }
}
