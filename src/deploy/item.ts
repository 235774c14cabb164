// What `apply` knows about each object on its way through.
import type {KubeObject} from '../objects/object.js'
import type {ApplySet} from '../plan/applyset.js'
import type {Position} from '../plan/order.js'
import type {Target} from './resolve.js'
import type {Session} from './session.js'
import type {Strategy} from './strategies/strategy.js'

export interface Plan {
  action: 'created' | 'configured' | 'recreated' | 'unchanged'
  note?: string
  /** The object as it was read. */
  live?: KubeObject
  /** The object as the write would leave it. */
  after: KubeObject
  /** Absent where there is nothing to write. */
  write?(): Promise<KubeObject>
}

export interface Item extends Target {
  strategy: Strategy
  position: Position
  plan?: Plan
  /** The plan is provisional: it is made again when the object's stage comes. */
  deferred?: boolean
  /** The object as this run left it. */
  written?: KubeObject
  writtenAt?: number
}

/** What the plans of one apply in one cluster have in common. */
export interface Deploy {
  session: Session
  set?: ApplySet
  /** The manifests were written for another namespace. */
  moved: boolean
  isAutoscaled(desired: KubeObject, live: KubeObject): Promise<boolean>
}
