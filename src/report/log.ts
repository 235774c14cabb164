import type {Log} from '../objects/result.js'
import type {Secrets} from './secrets.js'
import {withoutCommands} from './text.js'

/** A log that passes `sink` only text that is safe to print, no debugging unless it is on, and no progress twice. */
export function safeLog(sink: Log, secrets: Secrets): Log {
  const safe = (text: string): string => withoutCommands(secrets.display(text))
  let awaited: string | undefined
  return {
    debugging: sink.debugging,
    debug: text => {
      if (sink.debugging) sink.debug(safe(text))
    },
    info: text => sink.info(safe(text)),
    warning: text => sink.warning(safe(text)),
    progress: text => {
      if (text !== awaited) sink.progress(safe(text))
      awaited = text
    }
  }
}
