// What the lab runs, by its name on conda-forge, and where each project publishes its own Linux release.
export interface Download {
  url: string
  checksums: string
  /** For a .tar.gz, the folder in it that holds the programs. Without it, the download is the program. */
  folder?: string
}

export interface Release {
  version: string
  programs: string[]
  download: (version: string, program: string) => Download
}

const ARM = process.arch === 'arm64'
const GO_ARCH = ARM ? 'arm64' : 'amd64'
const NEWEST_KUBERNETES = '1.34.3'
const kubernetesVersion = process.env.KUBERNETES_VERSION || NEWEST_KUBERNETES

function kubernetes(version: string, program: string): Download {
  const url = `https://dl.k8s.io/release/v${version}/bin/linux/${GO_ARCH}/${program}`
  return {url, checksums: `${url}.sha256`}
}

function archive(base: string, name: string, checksums: string, folder: string): Download {
  return {url: `${base}/${name}.tar.gz`, checksums: `${base}/${checksums}`, folder}
}

function github(repository: string, version: string): string {
  return `https://github.com/${repository}/releases/download/v${version}`
}

export const RELEASES = {
  'kubernetes-server': {
    version: kubernetesVersion,
    programs: ['kube-apiserver', 'kube-controller-manager'],
    download: kubernetes
  },
  'kubernetes-client': {
    version: process.env.KUBECTL_VERSION || kubernetesVersion,
    programs: ['kubectl', 'kubectl-convert'],
    download: kubernetes
  },
  etcd: {
    version: '3.4.16',
    programs: ['etcd'],
    download: version => {
      const name = `etcd-v${version}-linux-${GO_ARCH}`
      return archive(github('etcd-io/etcd', version), name, 'SHA256SUMS', name)
    }
  },
  'kubernetes-helm': {
    version: '4.2.0',
    programs: ['helm'],
    download: version => {
      const name = `helm-v${version}-linux-${GO_ARCH}`
      return archive('https://get.helm.sh', name, `${name}.tar.gz.sha256sum`, `linux-${GO_ARCH}`)
    }
  },
  nodejs: {
    version: '24.16.0',
    programs: ['node'],
    download: version => {
      const name = `node-v${version}-linux-${process.arch}`
      return archive(`https://nodejs.org/dist/v${version}`, name, 'SHASUMS256.txt', `${name}/bin`)
    }
  },
  act: {
    version: '0.2.87',
    programs: ['act'],
    download: version =>
      archive(github('nektos/act', version), `act_Linux_${ARM ? 'arm64' : 'x86_64'}`, 'checksums.txt', '.')
  },
  actionlint: {
    version: '1.7.12',
    programs: ['actionlint'],
    download: version => {
      const name = `actionlint_${version}`
      return archive(github('rhysd/actionlint', version), `${name}_linux_${GO_ARCH}`, `${name}_checksums.txt`, '.')
    }
  }
} satisfies Record<string, Release>

export type ToolName = keyof typeof RELEASES
