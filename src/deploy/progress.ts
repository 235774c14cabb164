import {formatDuration, pause} from '../cluster/deadline.js'
import type {Session} from './session.js'

const EVERY_MS = 2000
const SHOWN = 3

/** Says what is being waited for, until the signal. */
export async function reportingProgress({host}: Session, waiting: () => string[], signal: AbortSignal): Promise<void> {
  const begin = Date.now()
  for (await pause(EVERY_MS, signal); !signal.aborted; await pause(EVERY_MS, signal)) {
    const all = waiting()
    const more = all.length > SHOWN ? `; and ${all.length - SHOWN} more` : ''
    host.log.progress(`Waiting (${formatDuration(Date.now() - begin)}) for ${all.slice(0, SHOWN).join('; ')}${more}`)
  }
}
