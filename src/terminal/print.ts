import type {Inputs} from '../inputs/table.js'
import type {Outcome} from '../objects/result.js'
import {reportText} from '../report/lines.js'
import {fullRecords} from '../report/records.js'
import {buildReport} from '../report/report.js'
import type {Secrets} from '../report/secrets.js'
import {paintFor, write} from './screen.js'

export function print(outcome: Outcome, run: {inputs: Inputs | undefined; secrets: Secrets; json: boolean}): void {
  const {stdout, stderr} = process
  const report = buildReport(outcome, run.inputs, run.secrets)
  if (run.json) write(stdout, fullRecords(report))
  if (run.json && report.succeeded) return
  // Records have no place for a problem or a pod's log, so a failure is explained beside them.
  const stream = run.json || !(report.succeeded || report.entries.length) ? stderr : stdout
  const options = {paint: paintFor(stream), objects: !run.json, diff: !run.json && report.dryRun === 'true'}
  write(stream, `${reportText(report, options)}\n`)
}
