import {DEFAULT_SCALAR_STYLE_RULES, DUMP_SCHEMA, dump, SCALAR_STYLE, strTag, intYaml11Tag} from 'js-yaml'
import type {DumpOptions, ScalarLayout, ScalarTagDefinition} from 'js-yaml'
import {plainScalar} from './scalars.js'

/** kubectl takes more texts for numbers than the specification does, and these three characters for line ends. */
function quoteForKubectl(layout: ScalarLayout): void {
  const {tag, value} = layout.node
  if (tag === strTag.tagName && (plainScalar(value) !== value || /[\x85\u2028\u2029]|^\n*\t/.test(value)))
    layout.style = SCALAR_STYLE.DOUBLE_QUOTED
}

const integer = DUMP_SCHEMA.lookupScalarTag(intYaml11Tag.tagName) as ScalarTagDefinition

const OPTIONS: DumpOptions = {
  schema: DUMP_SCHEMA.withTags({
    ...integer,
    identify: (value: unknown) => typeof value === 'bigint' || integer.identify(value),
    represent: String
  }),
  scalarStyleRules: [quoteForKubectl, ...Object.values(DEFAULT_SCALAR_STYLE_RULES)],
  quoteStyle: 'double',
  lineWidth: -1,
  noRefs: true,
  seqNoIndent: true,
  // What is written was bounded when it was read, and a report must not fail on it.
  maxDepth: Infinity,
  maxOutputLength: Infinity
}

/** One document, ending in a newline, that kubectl reads back as the same value. */
export function toYaml(value: unknown): string {
  return dump(value, OPTIONS)
}
