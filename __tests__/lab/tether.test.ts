import {spawn} from 'node:child_process'
import {once} from 'node:events'
import fs from 'node:fs'
import {expect, test} from 'vitest'
import {ROOT} from '../../lab/runner.js'
import {until} from '../../lab/until.js'
import {survivors} from '../support/checks.js'

const OWNER = `
  import {startProgram, temporaryFolder} from './lab/tether.ts'
  const {dir} = temporaryFolder()
  startProgram(['sleep', '600'], dir + '/log', {MARK: dir})
  process.stdout.write(dir)
  process.stdin.resume()`

test.each(['SIGINT', 'SIGTERM', 'SIGKILL'])('the lab’s programs and folders do not outlive a %s', async signal => {
  const owner = spawn(process.execPath, ['--import', 'tsx', '--input-type', 'module', '-e', OWNER], {cwd: ROOT})
  const temp = String(await once(owner.stdout, 'data'))
  await until('the program to start', () => survivors({temp}).length > 1)
  owner.kill(signal)
  await until('the folder to go', () => !fs.existsSync(temp))
  expect(survivors({temp})).toEqual([])
})
