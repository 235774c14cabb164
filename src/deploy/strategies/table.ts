import {clientSide} from './client-side.js'
import {patch} from './patch.js'
import {replace, takeover} from './replace.js'
import {serverSide} from './server-side.js'
import {posted, type Strategy} from './strategy.js'

export const create: Strategy = {
  yields: true,
  propose: async task => (task.live ? {after: task.live} : posted(task))
}

/** The input, the annotation and the reference all take their names from here. */
export const STRATEGIES: ReadonlyMap<string, Strategy> = new Map(
  Object.entries({'server-side': serverSide, 'client-side': clientSide, create, replace, takeover, patch})
)
