import {onTestFinished, vi} from 'vitest'

/** Collects what is written to a standard stream until the test ends. */
export function capture(stream: NodeJS.WriteStream, {terminal = false} = {}) {
  const {isTTY} = stream
  const spy = vi.spyOn(stream, 'write').mockReturnValue(true)
  stream.isTTY = terminal
  onTestFinished(() => {
    spy.mockRestore()
    stream.isTTY = isTTY
  })
  return () => spy.mock.calls.map(([text]) => text).join('')
}

export function setEnv(variables: Record<string, string | undefined>) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value)
  onTestFinished(() => void vi.unstubAllEnvs())
}
