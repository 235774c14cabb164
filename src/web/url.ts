// The parts of a URL that may be shown, and those that may be a credential.
import querystring from 'node:querystring'

/** Hiding a branch's name or `true` wherever it occurs would garble the report. */
const PUBLIC_PARAMETER = /^(ref|at|branch|tag|v|version|api-version|path|raw|inline|download|format|ref_type)$/i

export function isUrl(entry: string): boolean {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(entry)
}

export function publicUrl(entry: string): string {
  if (!URL.canParse(entry)) return 'a URL of the input manifests'
  const {protocol, host, pathname} = new URL(entry)
  return `${protocol}//${host}${pathname}`
}

export function basicCredentials({username, password}: URL): string | undefined {
  if (!username && !password) return undefined
  return Buffer.from(`${querystring.unescape(username)}:${querystring.unescape(password)}`).toString('base64')
}

/** Each as it was written and as the server reads it. */
export function secretsInUrl(entry: string): string[] {
  if (!URL.canParse(entry)) return [entry]
  const url = new URL(entry)
  const parameters = url.search
    .slice(1)
    .split('&')
    .filter(pair => !PUBLIC_PARAMETER.test(pair.replace(/=.*/, '')))
    .map(pair => pair.slice(pair.indexOf('=') + 1))
  // GitHub takes a token as the user, with this or nothing for a password.
  const login = url.password && url.password !== 'x-oauth-basic' ? url.password : url.username
  const secrets = [login, basicCredentials(url) ?? '', ...parameters].filter(Boolean)
  return [...new Set(secrets.flatMap(secret => [secret, querystring.unescape(secret)]))]
}
