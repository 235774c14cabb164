// Every limit on manifests. Each is above what people bring, and low enough to be reached within a 256 MB heap.
import {Refusal, type Source} from '../objects/problem.js'

export const MIB = 2 ** 20

export const LIMITS = {
  /** For a file, a download or what a kustomization builds. */
  fileBytes: 32 * MIB,
  totalBytes: 64 * MIB,
  fileLines: 1_000_000,
  /** Empty ones count too. */
  documents: 100_000,
  objects: 20_000,
  nesting: 100,
  /** Scalars, lists and mappings in all the files together. A mapping counts twice, for its keys. */
  values: 1_000_000,
  /** What aliases repeat, in all the files together. A text counts once more for each 32 characters. */
  aliasedValues: 500_000,
  /** Commas, brackets, colons, dashes and escapes in one YAML document, whose syntax tree is in memory all at once. */
  documentMarks: 500_000,
  /** How much text may be parsed again for syntax that kubectl tolerates and the YAML specification does not. */
  reparsedCharacters: 128 * MIB,
  /** Reading stops here: a file with so many faults is not a manifest. */
  problems: 200,
  downloadSeconds: 60
} as const

/** Reading must stop: going on to look for more faults would only spend more. */
export class OverLimit extends Refusal {
  constructor(message: string, source?: Source) {
    super([{message, source}])
  }
}

export function inFigures(count: number): string {
  return count.toLocaleString('en-US')
}

/** Whether a global pattern matches more often than a limit allows. A short text is not even searched. */
export function matchesOver(text: string, pattern: RegExp, limit: number): boolean {
  let count = 0
  if (text.length > limit) while (count <= limit && pattern.test(text)) count++
  return count > limit
}

const OVERDRAWN = {
  totalBytes: (): string =>
    `The manifests are over ${LIMITS.totalBytes / MIB} MiB in all; deploy them in several steps.`,
  documents: (): string =>
    `The manifests have over ${inFigures(LIMITS.documents)} documents; deploy them in several steps.`,
  objects: (): string => `The manifests have over ${inFigures(LIMITS.objects)} objects; deploy them in several steps.`,
  values: (): string => `The manifests have over ${inFigures(LIMITS.values)} values; deploy them in several steps.`,
  aliasedValues: (): string =>
    `The aliases expand to over ${inFigures(LIMITS.aliasedValues)} values; look for aliases of aliases.`,
  reparsedCharacters: (): string =>
    'Too many lines inside quotes or brackets are not indented; close the quote or bracket, or indent them past their key.'
}

/** What is left of the limits that all the files of a run share. */
export class Budget {
  private readonly left: Record<keyof typeof OVERDRAWN, number> = {...LIMITS}

  spend(what: keyof typeof OVERDRAWN, amount: number, source?: Source): void {
    if ((this.left[what] -= amount) < 0) throw new OverLimit(OVERDRAWN[what](), source)
  }
}
