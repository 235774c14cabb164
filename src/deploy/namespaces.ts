// The namespaces that objects go to.
import {ignoring} from '../cluster/errors.js'
import {NAMESPACES} from '../cluster/resource.js'
import {isKind} from '../objects/kinds.js'
import {memoize} from '../objects/memo.js'
import type {KubeObject} from '../objects/object.js'
import {messageOf, Refusal} from '../objects/problem.js'
import {awaitGone} from './gone.js'
import type {Target} from './resolve.js'
import type {Session} from './session.js'

export class Namespaces {
  /** An identity need not be able to read a namespace in order to deploy to it. */
  private readonly read = memoize((name: string) =>
    this.session
      .remote(NAMESPACES, {name})
      .get()
      .then(live => ({live}), ignoring(403))
  )

  constructor(private readonly session: Session) {}

  /** Starts reading beside discovery, before it is known which objects are namespaced. */
  prefetch(objects: KubeObject[]): void {
    const {inputs, context} = this.session
    for (const {metadata} of objects)
      this.read(inputs.namespace ?? metadata.namespace ?? context.namespace).catch(() => undefined)
  }

  /** Waits out those that are being deleted, and with `create-namespace` answers with the ones to create. */
  async missing(targets: Target[], ...more: (string | undefined)[]): Promise<Target[]> {
    const {session} = this
    const declared = new Set(targets.flatMap(({object}) => (isKind(object, 'Namespace') ? object.metadata.name : [])))
    const names = [...new Set([...targets.map(({remote}) => remote.namespace), ...more])].filter(
      name => name !== undefined
    )
    const isCreated = (name: string): boolean => session.inputs['create-namespace'] || declared.has(name)
    const absent = await Promise.all(names.map(name => this.isAbsent(name, isCreated(name))))
    return names
      .filter((name, index) => absent[index] && isCreated(name) && !declared.has(name))
      .map(name => {
        const object = {apiVersion: 'v1', kind: 'Namespace', metadata: {name}}
        return {object, remote: session.remote(NAMESPACES, {name}), result: session.record(object)}
      })
  }

  private async isAbsent(name: string, isCreated: boolean): Promise<boolean> {
    const answer = await this.read(name)
    if (!answer?.live?.metadata.deletionTimestamp) return answer !== undefined && !answer.live
    if (!isCreated)
      throw new Refusal(
        `The namespace ${name} is being deleted. Set create-namespace: true to wait for that and create it again.`
      )
    await awaitGone(this.session, this.session.remote(NAMESPACES, {name}), answer.live).catch((error: unknown) => {
      throw new Refusal(`The namespace ${name} cannot be created again yet: ${messageOf(error)}`)
    })
    return true
  }
}
