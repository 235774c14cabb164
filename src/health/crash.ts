// When a crash loop is final. It is not while something that the container needs may still be on its way.
const PATIENCE_MS = 120_000
/** The kubelet's first back-off. A dependency that is up by then cannot explain a new pod's third restart. */
const FIRST_BACKOFF_MS = 10_000

export interface Origin {
  /** Its pods are from before this run. */
  isOld?: boolean
  /** This run changed something that those pods use, which they find on their next start. */
  mended?: boolean
}

export class CrashLoop {
  private first?: {restarts: number; elapsedMs: number}
  /** A crash counts only once the container has restarted more often than this. */
  private excused = -1

  constructor(private readonly origin: Origin) {}

  /** `elapsedMs` counts from the start of the wait. */
  isFinal(restarts: number, elapsedMs: number, othersStarting: boolean): boolean {
    this.first ??= {restarts, elapsedMs}
    if (this.origin.mended && restarts <= this.first.restarts) return false
    if (elapsedMs - this.first.elapsedMs >= PATIENCE_MS) return true
    if (othersStarting && (this.origin.isOld || elapsedMs > FIRST_BACKOFF_MS)) this.excused = restarts
    return !othersStarting && restarts > this.excused
  }
}
