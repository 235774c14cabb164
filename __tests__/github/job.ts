import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import {onTestFinished} from 'vitest'

/** A file in a folder of its own, which goes when the test ends. */
export function jobFile(content = '') {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'job-'))
  onTestFinished(() => fs.rmSync(folder, {recursive: true}))
  fs.writeFileSync(path.join(folder, 'file'), content)
  return path.join(folder, 'file')
}
