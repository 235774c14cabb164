/** Where something was written. `file` is relative to the workspace, a URL, or `inline`. */
export interface Source {
  file: string
  line?: number
}

/** Something that stops the run and belongs to no single object: its message names the cause and the remedy. */
export interface Problem {
  message: string
  source?: Source
}

/** Ends the run, with every problem that was found together. */
export class Refusal extends Error {
  readonly problems: Problem[]

  constructor(problems: string | Problem[]) {
    const all = typeof problems === 'string' ? [{message: problems}] : problems
    super(all[0]?.message)
    this.problems = all
  }
}

export function formatSource(source: Source | undefined): string {
  return source ? `${source.file}${source.line ? `:${source.line}` : ''}` : ''
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function problemsOf(error: unknown): Problem[] {
  return error instanceof Refusal ? error.problems : [{message: messageOf(error)}]
}
