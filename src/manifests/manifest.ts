import type {KubeObject} from '../objects/object.js'
import type {Source} from '../objects/problem.js'

export interface Manifest {
  object: KubeObject
  source?: Source
  /** The name was made here from `generateName`, so it is a fresh one on each run. */
  generated?: boolean
}
