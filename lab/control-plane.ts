// A throwaway control plane on loopback: real etcd, kube-apiserver and kube-controller-manager from PATH.
import {generateKeyPairSync, randomUUID} from 'node:crypto'
import fs from 'node:fs'
import {connect, type Connection} from './connection.js'
import {freePorts, selfSigned} from './loopback.js'
import {startProgram, temporaryFolder, type Tether} from './tether.js'
import {until} from './until.js'

export interface Cluster extends Connection {
  /** A folder that goes with the cluster. It has `system.kubeconfig`, and each program's log. */
  dir: string
  /** 34 for Kubernetes 1.34. */
  minor: number
  /** Aborts when the cluster is stopped. */
  stopped: AbortSignal
  /** Kills the API server, and returns once a new one is ready on the same port. */
  restartApiServer: () => Promise<void>
  stop: () => Promise<void>
}

type Flags = Record<string, string | number | boolean>

// etcd 3.4 cannot be asked for progress, so without the short interval a watch that names no resourceVersion gets a 504.
function etcdFlags(dir: string, url: string, peerPort: number): Flags {
  return {
    'data-dir': `${dir}/etcd`,
    'unsafe-no-fsync': true,
    logger: 'zap',
    'log-level': 'error',
    'experimental-watch-progress-notify-interval': '1s',
    'listen-peer-urls': `http://127.0.0.1:${peerPort}`,
    'listen-client-urls': url,
    'advertise-client-urls': url
  }
}

function apiServerFlags(dir: string, etcd: string, port: number): Flags {
  return {
    'etcd-servers': etcd,
    'bind-address': '127.0.0.1',
    'secure-port': port,
    'advertise-address': '127.0.0.1',
    'endpoint-reconciler-type': 'none',
    'service-cluster-ip-range': '10.96.0.0/16',
    'tls-cert-file': `${dir}/tls.crt`,
    'tls-private-key-file': `${dir}/tls.key`,
    'cert-dir': dir,
    'token-auth-file': `${dir}/tokens.csv`,
    'authorization-mode': 'RBAC',
    'allow-privileged': true,
    'service-account-issuer': 'https://kubernetes.default.svc',
    'service-account-key-file': `${dir}/sa.key`,
    'service-account-signing-key-file': `${dir}/sa.key`,
    'kubelet-preferred-address-types': 'InternalIP'
  }
}

function controllerFlags(dir: string): Flags {
  return {
    kubeconfig: `${dir}/system.kubeconfig`,
    'leader-elect': false,
    'secure-port': 0,
    'root-ca-file': `${dir}/tls.crt`,
    'service-account-private-key-file': `${dir}/sa.key`,
    'kube-api-qps': 200,
    'kube-api-burst': 400,
    // The simulated node sends no heartbeats. The short name is the one that old and new versions both know.
    controllers: '*,-nodelifecycle',
    'horizontal-pod-autoscaler-sync-period': '2s'
  }
}

async function writeCredentials(dir: string, port: number): Promise<Connection> {
  const tls = await selfSigned()
  const tokens = {admin: randomUUID(), limited: randomUUID(), system: randomUUID()}
  const connection = connect({port, tls, ca: tls.cert, tokens})
  const files = {
    'tls.key': tls.key,
    'tls.crt': tls.cert,
    'sa.key': generateKeyPairSync('rsa', {modulusLength: 2048}).privateKey.export({type: 'pkcs1', format: 'pem'}),
    // admin gets its rights through RBAC, so API Priority and Fairness applies as it does to a CI identity.
    'tokens.csv': `${tokens.admin},admin,1\n${tokens.limited},limited,2\n${tokens.system},system,3,system:masters\n`,
    'system.kubeconfig': connection.kubeconfig({token: tokens.system})
  }
  for (const [name, content] of Object.entries(files)) fs.writeFileSync(`${dir}/${name}`, content)
  return connection
}

export async function minorOf({api}: Connection): Promise<number> {
  return Number.parseInt((await api<{minor: string}>('GET', '/version')).minor)
}

export async function startControlPlane({controllers = true} = {}): Promise<Cluster> {
  const folder = temporaryFolder()
  const {dir} = folder
  const [etcdPort = 0, peerPort = 0, port = 0] = await freePorts(3)
  const etcd = `http://127.0.0.1:${etcdPort}`
  const connection = await writeCredentials(dir, port)
  const programs = new Map<string, Tether>()
  const stopping = new AbortController()

  const start = (name: string, flags: Flags, env?: NodeJS.ProcessEnv): void => {
    const args = Object.entries(flags).map(([key, value]) => `--${key}=${value}`)
    programs.set(name, startProgram([name, ...args], `${dir}/${name}.log`, env))
  }
  const serving = (path: string): Promise<boolean> => {
    const check = (): Promise<boolean> => {
      for (const [name, {ended}] of programs)
        if (ended) throw new Error(`${name} ended:\n${fs.readFileSync(`${dir}/${name}.log`, 'utf8').slice(-2000)}`)
      return connection.answers(path)
    }
    return until(path, check, 90)
  }
  const restartApiServer = async (): Promise<void> => {
    await programs.get('kube-apiserver')?.stop()
    start('kube-apiserver', apiServerFlags(dir, etcd, port))
    await serving('/readyz')
  }
  const stop = async (): Promise<void> => {
    stopping.abort()
    await Promise.all([...programs.values(), folder].map(part => part.stop()))
    connection.agent.destroy()
  }

  try {
    start('etcd', etcdFlags(dir, etcd, peerPort), process.arch === 'arm64' ? {ETCD_UNSUPPORTED_ARCH: 'arm64'} : {})
    await restartApiServer()
    await connection.api('POST', '/apis/rbac.authorization.k8s.io/v1/clusterrolebindings', {
      metadata: {name: 'lab-admin'},
      roleRef: {kind: 'ClusterRole', name: 'cluster-admin'},
      subjects: [{kind: 'User', name: 'admin'}]
    })
    if (controllers) {
      start('kube-controller-manager', controllerFlags(dir))
      await serving('/api/v1/namespaces/default/serviceaccounts/default')
    }
    return {...connection, dir, minor: await minorOf(connection), stopped: stopping.signal, restartApiServer, stop}
  } catch (error) {
    await stop()
    throw error
  }
}
