import type {InputSpec, InputTable} from '../inputs/table.js'
import {AUTO} from '../inputs/values.js'
import {indent, wrap} from '../report/text.js'
import {isSwitch, OWN_FLAGS, SHORT_FLAGS} from './flags.js'

const INTRODUCTION = `Usage: kube-apply -f PATH [flags]

Checks Kubernetes manifests, applies them, and waits until they are healthy.
Exits with 0 only when no object failed or is unhealthy.

  kube-apply -f k8s/ --dry-run
  kube-apply -f k8s/ -n shop --release shop --prune --rollback
  helm template ./chart | kube-apply -f -
  kube-apply --command delete --release shop/shop

A flag whose value is in brackets means true without one.`

function flagText(name: string, value: string, description: string): string {
  const short = SHORT_FLAGS[name]
  return `  ${short ? `-${short}, ` : ''}--${name}${value}\n${indent(wrap(description, 74), '      ')}`
}

function inputText([name, spec]: [string, InputSpec]): string {
  const fallback = spec.default && spec.default !== AUTO ? ` Default: ${spec.default}.` : ''
  return flagText(
    name,
    isSwitch(spec) ? ' [VALUE]' : ' VALUE',
    `${spec.description}${spec.list ? ' May be repeated.' : ''}${fallback}`
  )
}

export function helpText(table: InputTable): string {
  const own = Object.entries(OWN_FLAGS).map(([name, description]) => flagText(name, '', description))
  return `${INTRODUCTION}\n\nFlags:\n${[...Object.entries<InputSpec>(table).map(inputText), ...own].join('\n')}\n`
}
