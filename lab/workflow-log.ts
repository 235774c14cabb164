// What GitHub's runner makes of a step's output and of the files that it writes.
import fs from 'node:fs'

/** `command` is `error` for `::error file=a::text`, and each property is a field too. */
export type WorkflowCommand = {command: string; text: string} & Record<string, string>

export function readCommandFile(file: string): Record<string, string> {
  const entries = fs.readFileSync(file, 'utf8').matchAll(/^([\w-]+)(?:<<(.+)\n([^]*?)\n\2|=(.*))$/gm)
  return Object.fromEntries([...entries].map(([, name, , block, line]) => [name, block ?? line]))
}

function decode(text: string): string {
  return text.replace(/%(0A|0D|25|3A|2C)/g, escape => decodeURIComponent(escape))
}

/** The commands that the runner would obey, and the log as a reader would see it, before masking. */
export function readLog(text: string): {commands: WorkflowCommand[]; log: string} {
  const commands: WorkflowCommand[] = []
  let resume: string | undefined
  const shown = text.split(/\r\n|\r|\n/).filter(line => {
    const [, name, properties = '', value = ''] =
      /^\s*::([^\s:]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([\w-]+)(?: (.*?))?\](.*)$/.exec(line) ?? []
    if (!name || (resume && name !== resume)) return true
    resume = name === 'stop-commands' ? value : undefined
    const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)].map(([, key, property = '']) => [key, decode(property)])
    commands.push({...Object.fromEntries(pairs), command: name, text: decode(value)})
    return name !== 'add-mask'
  })
  return {commands, log: shown.join('\n')}
}
