// Files that another tool must make into manifests first. Applied as they are, they would overwrite real values.
import {DEFINITION, isBuiltIn, isKind} from '../objects/kinds.js'
import type {Mapping} from '../objects/object.js'
import {at, isMapping} from '../objects/tree.js'

const HELM_OBJECT =
  /\{\{[^{}\n]{0,200}?(?<![\w)\]])\.(Values|Release|Chart|Capabilities)\b|\{\{-? *(include|template|define) "/
const RENDER = 'render it with "helm template" and deploy the output.'

export const HELM_TEMPLATE = `This is an unrendered Helm template; ${RENDER}`
export const SOPS_FILE = 'This file is encrypted with SOPS; decrypt it with "sops --decrypt" and deploy the output.'

export function mentionsHelm(text: string): boolean {
  return HELM_OBJECT.test(text)
}

/** The better explanation, if there is one, for a text that could not be parsed at a line. */
export function causeOfSyntaxError(text: string, line: string): string | undefined {
  if (/^\s*<(!doctype html|html)/i.test(text))
    return 'This is a web page, not a manifest; use the address of the raw file.'
  if (/^(<{7}|>{7}) /m.test(text)) return 'The file has the markers of a merge conflict; resolve it.'
  if (line.includes('${{'))
    return 'GitHub fills in ${{ }} only in a workflow; write ${NAME} here, and set the input substitute.'
  if (/^\s*(- +)?([\w./-]+: +)?\{\{/.test(line) || mentionsHelm(text)) return HELM_TEMPLATE
  return undefined
}

/** For a mapping with neither kind nor metadata. */
export function causeOfNoKind(file: string): string {
  return /(^|\/)(Chart|values([.-][^/]*)?)\.ya?ml$/.test(file)
    ? `This is a file of a Helm chart, not a manifest; exclude it with "!${file}" or, to deploy the chart, ${RENDER}`
    : 'This is not a Kubernetes object; give it apiVersion, kind and metadata, or exclude its file with a "!" entry.'
}

export function isEncrypted(value: Mapping): boolean {
  const secrets = [value.data, value.stringData].flatMap(data => (isMapping(data) ? Object.values(data) : []))
  // The SOPS operator decrypts its own kind inside the cluster.
  if (value.kind === 'SopsSecret') return false
  return [at(value, 'sops', 'mac'), ...secrets].some(
    text => typeof text === 'string' && text.startsWith('ENC[AES256_GCM,')
  )
}

function hasTemplateLine(value: unknown): boolean {
  if (typeof value === 'string') return !value.includes('\n') && mentionsHelm(value)
  return typeof value === 'object' && value !== null && Object.values(value).some(hasTemplateLine)
}

/** A template whose braces are all in quotes is valid YAML. Custom resources and embedded files may hold one on purpose. */
export function isQuotedTemplate(object: Mapping): boolean {
  const {apiVersion, kind} = object
  const builtIn =
    typeof apiVersion === 'string' &&
    typeof kind === 'string' &&
    isBuiltIn({apiVersion, kind}) &&
    !isKind({apiVersion, kind}, DEFINITION)
  return hasTemplateLine(builtIn ? object : ['name', 'namespace', 'labels'].map(field => at(object, 'metadata', field)))
}
