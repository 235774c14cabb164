import {appendFileSync, mkdtempSync, writeFileSync} from 'node:fs'
import {tmpdir} from 'node:os'
import path from 'node:path'
import {addPath, error, info, setOutput} from '@actions/core'
import {messageOf} from '../objects/problem.js'
import type {Log, Outcome} from '../objects/result.js'
import {reportText} from '../report/lines.js'
import {fullRecords} from '../report/records.js'
import {buildReport, type Report} from '../report/report.js'
import {jobSummary} from '../report/summary.js'
import {annotationsOf} from './annotations.js'
import {keepComment, type Run} from './comment.js'
import {OUTPUTS, type OutputSources} from './outputs.js'

function writeFiles(report: Report): OutputSources['files'] {
  const folder = mkdtempSync(path.join(process.env.RUNNER_TEMP || tmpdir(), 'kube-apply-report-'))
  const files = {results: path.join(folder, 'results.json'), manifests: path.join(folder, 'manifests.yaml')}
  writeFileSync(files.results, fullRecords(report), {mode: 0o600})
  writeFileSync(files.manifests, report.manifests(), {mode: 0o600})
  return files
}

function setOutputs(sources: OutputSources): void {
  for (const [name, {value}] of Object.entries(OUTPUTS)) {
    const output = value(sources) ?? ''
    const {text, omitted} = typeof output === 'string' ? {text: output, omitted: undefined} : output
    setOutput(name, text)
    if (omitted) info(`To stay within 100 KB, the output ${name} ${omitted}.`)
  }
}

/** A full disk must not cost the rest of the report, nor turn a deploy that worked into a failure. */
function attempt<T>(what: string, log: Log, write: () => T): T | undefined {
  try {
    return write()
  } catch (cause) {
    log.warning(`Could not write ${what}: ${messageOf(cause)}`)
    return undefined
  }
}

/** Hands the outcome to the runner. All but the comment is done before the first `await`, as a cancelled job needs. */
export async function publish(outcome: Outcome, run: Run): Promise<void> {
  const {kubectl} = outcome
  const report = buildReport(outcome, run.inputs, run.secrets)
  const {shown, otherProblems} = annotationsOf(report)
  info(reportText(report, {problems: otherProblems}))
  for (const {text, ...place} of shown) error(text, place)

  const files = attempt('results-file and manifests-file', run.log, () => writeFiles(report))
  setOutputs({report, kubectl, files})
  if (kubectl?.downloaded) addPath(path.dirname(kubectl.path))
  const summaryFile = process.env.GITHUB_STEP_SUMMARY
  if (summaryFile) attempt('the job summary', run.log, () => appendFileSync(summaryFile, jobSummary(report)))
  await keepComment(outcome, run, report)
}
