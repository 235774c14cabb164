// A disposable cluster on loopback that has real nodes, such as kind, in place of the lab's own.
import {execFileSync} from 'node:child_process'
import fs from 'node:fs'
import {connect} from './connection.js'
import {type Cluster, minorOf} from './control-plane.js'
import {selfSigned} from './loopback.js'
import {temporaryFolder} from './tether.js'

interface Kubeconfig {
  clusters: [{cluster: {server: string; 'certificate-authority-data': string}}]
}

export async function joinCluster(kubeconfig: string): Promise<Cluster> {
  const kubectl = (args: string, input?: string): string =>
    execFileSync('kubectl', ['--kubeconfig', kubeconfig, ...args.split(' ')], {encoding: 'utf8', input})
  const [{cluster}] = (JSON.parse(kubectl('config view --minify --flatten -o json')) as Kubeconfig).clusters
  const server = new URL(cluster.server)
  if (server.hostname !== '127.0.0.1')
    throw new Error(`LAB_KUBECONFIG names ${server.host}. Tests leave objects behind, so it must be on 127.0.0.1.`)

  const ensure = (args: string): string => kubectl('apply -f -', kubectl(`create ${args} --dry-run=client -o json`))
  const login = (name: string): string => {
    ensure(`serviceaccount lab-${name} -n default`)
    if (name !== 'limited')
      ensure(`clusterrolebinding lab-${name}-account --clusterrole cluster-admin --serviceaccount default:lab-${name}`)
    return kubectl(`create token lab-${name} -n default`).trim()
  }
  const tokens = {admin: login('admin'), limited: login('limited'), system: login('system')}
  const tls = await selfSigned()
  const ca = `${tls.cert}\n${atob(cluster['certificate-authority-data'])}`
  const connection = connect({port: Number(server.port), tls, ca, tokens})
  const folder = temporaryFolder()
  const stopping = new AbortController()
  fs.writeFileSync(`${folder.dir}/system.kubeconfig`, connection.kubeconfig({token: tokens.system}))
  return {
    ...connection,
    dir: folder.dir,
    minor: await minorOf(connection),
    stopped: stopping.signal,
    restartApiServer: () => Promise.reject(new Error('The API server of LAB_KUBECONFIG is not ours to restart.')),
    stop: () => {
      stopping.abort()
      connection.agent.destroy()
      return folder.stop()
    }
  }
}
