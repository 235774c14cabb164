#!/usr/bin/env node
// The `kube-apply` command.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import {type Ended, exit, INPUTS, launch, refused} from './deploy/launch.js'
import {keepComment} from './github/comment.js'
import {succeeded} from './objects/result.js'
import {Secrets} from './report/secrets.js'
import {type Flags, parseFlags} from './terminal/flags.js'
import {helpText} from './terminal/help.js'
import {terminalLog} from './terminal/log.js'
import {print} from './terminal/print.js'

const secrets = new Secrets()
const log = terminalLog(secrets)

function version(): string {
  const file = path.join(path.dirname(fs.realpathSync(process.argv[1] ?? '')), '../../package.json')
  return `${(JSON.parse(fs.readFileSync(file, 'utf8')) as {version: string}).version}\n`
}

async function report({outcome, ...ended}: Ended, json: boolean): Promise<number> {
  print(outcome, {...ended, secrets, json})
  await keepComment(outcome, {...ended, secrets, log})
  return succeeded(outcome) ? 0 : 1
}

async function main(argv: string[]): Promise<number> {
  let flags: Flags
  try {
    flags = parseFlags(INPUTS, argv)
  } catch (error) {
    return report(refused(error), argv.includes('--json'))
  }
  if (flags.help || flags.version || !argv.length) {
    process.stdout.write(flags.version ? version() : helpText(INPUTS))
    return argv.length ? 0 : 1
  }
  process.env.RUNNER_TOOL_CACHE ||= path.join(process.env.XDG_CACHE_HOME || `${os.homedir()}/.cache`, 'kube-apply')
  const temp = process.env.RUNNER_TEMP || os.tmpdir()
  return report(await launch({read: flags.read, workspace: process.cwd(), temp, log, secrets}), flags.json)
}

// A reader that leaves early, as `head` does, must not end a deploy halfway.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)
exit(await main(process.argv.slice(2)))
