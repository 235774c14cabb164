import type {Mapping} from '../objects/object.js'
import {at, isMapping, listAt} from '../objects/tree.js'

const SENSITIVE = /token|secret|passw|key|credential/i

function inUrl(url: unknown): string[] {
  if (typeof url !== 'string' || !URL.canParse(url)) return []
  const {username, password, searchParams} = new URL(url)
  return [password || username, ...searchParams.values()]
}

function inArguments(args: unknown): string[] {
  const words = Array.isArray(args) ? args.map(String) : []
  return words.flatMap((word, index) => {
    const [, flag = '', value] = /^(-[\w-]+)(?:=(.*))?$/s.exec(word) ?? []
    return SENSITIVE.test(flag) ? [value ?? words[index + 1]?.replace(/^-.*/, '') ?? ''] : []
  })
}

function ofUser(user: unknown): unknown[] {
  const provider = at(user, 'auth-provider', 'config')
  const key = at(user, 'client-key-data')
  return [
    at(user, 'token'),
    at(user, 'password'),
    at(user, 'client-certificate-data'),
    key,
    typeof key === 'string' && Buffer.from(key, 'base64').toString(),
    ...Object.entries(isMapping(provider) ? provider : {}).map(([name, value]) => SENSITIVE.test(name) && value),
    ...listAt(user, 'exec', 'env').map(({name, value}) => SENSITIVE.test(String(name)) && value),
    ...inArguments(at(user, 'exec', 'args'))
  ]
}

/** Every value in a kubeconfig that must not be shown. */
export function credentialsIn(config: Mapping): string[] {
  return [
    ...listAt(config, 'users').flatMap(({user}) => ofUser(user)),
    ...listAt(config, 'clusters').flatMap(({cluster}) =>
      [at(cluster, 'server'), at(cluster, 'proxy-url')].flatMap(inUrl)
    )
  ].flatMap(value => (value ? String(value) : []))
}
