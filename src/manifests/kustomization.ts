import fs from 'node:fs'
import path from 'node:path'
import {at} from '../objects/tree.js'
import {decodeText} from '../yaml/decode.js'
import {parseDocuments} from '../yaml/parse.js'
import {kustomizationIn} from './paths.js'

function settingsOf(folder: string): unknown {
  const file = kustomizationIn(folder)
  try {
    return file && parseDocuments(decodeText(fs.readFileSync(file)), file)[0]?.value
  } catch {
    // The build says what is wrong with it.
    return undefined
  }
}

/** The folders that are only parts of others: a base must not be deployed beside the overlay that includes it. */
export function partsAmong(folders: string[]): Set<string> {
  const parts = new Set<string>()
  const queue = new Set(folders)
  for (const folder of queue) {
    const settings = settingsOf(folder)
    if (at(settings, 'kind') === 'Component') parts.add(folder)
    for (const entry of ['resources', 'bases', 'components'].flatMap(field => at(settings, field))) {
      if (typeof entry !== 'string') continue
      parts.add(path.resolve(folder, entry))
      queue.add(path.resolve(folder, entry))
    }
  }
  return parts
}
