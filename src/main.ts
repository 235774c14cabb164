// The action.
import os from 'node:os'
import {saveState} from '@actions/core'
import {exit, launch} from './deploy/launch.js'
import {readInput} from './github/inputs.js'
import {actionLog} from './github/log.js'
import {publish} from './github/publish.js'
import {succeeded} from './objects/result.js'
import {Secrets} from './report/secrets.js'

const secrets = new Secrets()
const log = actionLog(secrets)
const {outcome, ...ended} = await launch({
  read: readInput,
  workspace: process.env.GITHUB_WORKSPACE || process.cwd(),
  temp: process.env.RUNNER_TEMP || os.tmpdir(),
  onScratch: folder => saveState('scratch', folder),
  log,
  secrets
})
await publish(outcome, {...ended, secrets, log})
exit(succeeded(outcome) ? 0 : 1)
