import type {Log} from '../objects/result.js'
import type {Secrets} from './secrets.js'
import {withoutCommands} from './text.js'

/** The least time between two lines of progress, when they differ and when they do not. */
const GAP_MS = {changed: 5000, same: 30_000}
const ELAPSED = /\([\dms]+\)/

/** For progress where lines pile up: the first at once, then changes, and otherwise a sign of life now and then. */
export function sparingly(print: (text: string) => void): (text: string) => void {
  let last = {gist: '', at: -Infinity}
  return text => {
    const gist = text.replace(ELAPSED, '')
    if (Date.now() - last.at < (gist === last.gist ? GAP_MS.same : GAP_MS.changed)) return
    last = {gist, at: Date.now()}
    print(text)
  }
}

/** A log that passes `sink` only text that is safe to print, and no debugging unless it is on. */
export function safeLog(sink: Log, secrets: Secrets): Log {
  const safe = (text: string): string => withoutCommands(secrets.display(text))
  return {
    debugging: sink.debugging,
    debug: text => {
      if (sink.debugging) sink.debug(safe(text))
    },
    info: text => sink.info(safe(text)),
    warning: text => sink.warning(safe(text)),
    progress: text => sink.progress(safe(text))
  }
}
