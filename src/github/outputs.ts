// The one table of outputs. action.yml and the reference page are made from it.
import type {Outcome} from '../objects/result.js'
import {boundedDiff, boundedRecords, boundedUrls, type Bounded} from '../report/records.js'
import type {Report} from '../report/report.js'
import {changed, summaryLine} from '../report/verdict.js'

export interface OutputSources {
  report: Report
  kubectl: Outcome['kubectl']
  /** Undefined where they could not be written. */
  files: {results: string; manifests: string} | undefined
}

export interface OutputSpec {
  description: string
  value: (sources: OutputSources) => string | Bounded | undefined
}

export const OUTPUTS: Record<string, OutputSpec> = {
  results: {
    description:
      'A JSON array with one record per object and cluster, in manifest order, then what was pruned or kept. Past 100 KB it drops records, unchanged ones first and failed ones last.',
    value: ({report}) => boundedRecords(report)
  },
  'results-file': {
    description:
      'The path of a JSON file with every record in full: also its `diff` and, for `status`, the `live` object. It outlives the step.',
    value: ({files}) => files?.results
  },
  'manifests-file': {
    description:
      'The path of the manifests as they were sent, with secrets hidden, for an artifact or a policy check. It outlives the step.',
    value: ({files}) => files?.manifests
  },
  summary: {
    description: 'One line, such as `2 created, 1 configured, 32 unchanged`.',
    value: ({report}) => summaryLine(report)
  },
  changed: {
    description: '`true` when anything was changed, or in a dry run would be; else `false`.',
    value: ({report}) => String(changed(report))
  },
  diff: {
    description:
      'A unified diff of live against new, without server bookkeeping. A Secret shows which keys change and no value. It is cut at 100 KB.',
    value: ({report}) => boundedDiff(report)
  },
  url: {
    description: 'The first address of an Ingress, an HTTPRoute or a LoadBalancer Service.',
    value: ({report}) => report.urls[0]
  },
  urls: {description: 'A JSON array of all those addresses.', value: ({report}) => boundedUrls(report)},
  'kubectl-path': {description: 'The path of the kubectl that was used.', value: ({kubectl}) => kubectl?.path},
  'kubectl-version': {description: 'The version of that kubectl, as `v1.34.3`.', value: ({kubectl}) => kubectl?.version}
}
