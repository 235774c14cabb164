// Takes a command through its clusters: all are checked at once, and then changed one after the other.
import {hasCode, Stopped} from '../cluster/errors.js'
import type {Inputs} from '../inputs/table.js'
import type {Manifest} from '../manifests/manifest.js'
import {messageOf, type Problem, problemsOf} from '../objects/problem.js'
import {apply} from './apply.js'
import {remove} from './delete.js'
import type {Session, Work} from './session.js'
import {status} from './status.js'
import {sweep} from './sweep.js'

const COMMANDS: Record<Inputs['command'], (session: Session, manifests: Manifest[]) => Promise<Work>> = {
  apply,
  delete: remove,
  status,
  sweep
}

function describe(error: unknown, {context}: Session): Problem[] {
  const cluster = `${context.server} (context ${context.name})`
  if (hasCode(error, 0)) return [{message: `Cannot reach the cluster at ${cluster}: ${error.message}`}]
  if (hasCode(error, 401))
    return [
      {
        message: `The cluster at ${cluster} rejected the kubeconfig's credentials (${error.message}). They may have expired.`
      }
    ]
  if (error instanceof Stopped || hasCode(error, 403, 500, 502, 503, 504) || messageOf(error).startsWith('timed out'))
    return [{message: `Stopped in the cluster at ${cluster}: ${messageOf(error)}`}]
  return problemsOf(error)
}

/** One cluster's part. Its clock runs only while it is being worked on. */
class Turn {
  work?: Work
  private leftMs: number

  constructor(readonly session: Session) {
    this.leftMs = session.inputs.timeout
  }

  async take(step: () => Promise<unknown> | undefined, allowedMs = this.leftMs): Promise<void> {
    const {session} = this
    const begin = Date.now()
    session.allow(allowedMs)
    try {
      await step()
    } catch (error) {
      // The run says once, for all clusters, that it was cancelled.
      if (!(error instanceof Stopped && session.host.signal.aborted)) session.problems.push(...describe(error, session))
    }
    this.leftMs -= Date.now() - begin
  }
}

export async function runCommand(inputs: Inputs, sessions: Session[], manifests: Manifest[]): Promise<void> {
  const turns = sessions.map(session => new Turn(session))
  const isCancelled = (): boolean => sessions.some(({host}) => host.signal.aborted)
  const isGoingWell = (): boolean => !isCancelled() && !sessions.some(session => session.failed)
  const check = async (turn: Turn): Promise<void> => {
    turn.work = await COMMANDS[inputs.command](turn.session, manifests)
    if (!turn.session.failed) turn.session.signal.throwIfAborted()
  }
  await Promise.all(turns.map(turn => turn.take(() => check(turn))))

  const begun: Turn[] = []
  for (const turn of turns) {
    // `status` changes nothing, so one cluster's bad news need not hide another's.
    if (isCancelled() || (!isGoingWell() && inputs.command !== 'status')) break
    begun.push(turn)
    await turn.take(() => turn.work?.execute())
  }
  // A cancelled job has seconds left, which is no time for a rollback.
  if (!isGoingWell() && !isCancelled() && inputs.rollback && inputs['dry-run'] === 'false')
    for (const turn of begun.reverse()) await turn.take(() => turn.work?.undo?.(), inputs.timeout)
  else for (const turn of turns) if (isGoingWell()) await turn.take(() => turn.work?.finish?.())
}
