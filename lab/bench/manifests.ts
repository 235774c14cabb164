// Generated manifests, in the YAML that people write. Every five objects are one small app.
export interface Shape {
  objects: number
  /** Starts each name. */
  prefix?: string
  image?: string
  /** Goes into each ConfigMap and pod template. */
  version?: number
  /** Only names and PATCH, for the strategy that takes partial manifests. */
  partial?: boolean
}

export const PATCH = '{"metadata":{"labels":{"patched":"true"}}}'
const KINDS = ['Deployment', 'Service', 'ConfigMap', 'Secret', 'ServiceAccount'] as const

function bodies(name: string, {image = 'app', version = 1}: Shape): Record<(typeof KINDS)[number], string> {
  return {
    Deployment: `spec:
  selector:
    matchLabels:
      app: ${name}
  template:
    metadata:
      labels:
        app: ${name}
    spec:
      serviceAccountName: ${name}
      containers:
        - name: app
          image: registry.example/${image}:${version}
          ports:
            - containerPort: 8080
          envFrom:
            - configMapRef:
                name: ${name}
            - secretRef:
                name: ${name}
          readinessProbe:
            httpGet:
              path: /healthz
              port: 8080
          resources:
            requests:
              cpu: 100m
              memory: 64Mi
`,
    Service: `spec:\n  selector:\n    app: ${name}\n  ports:\n    - port: 80\n      targetPort: 8080\n`,
    ConfigMap: `data:\n  LOG_LEVEL: info\n  VERSION: "${version}"\n`,
    Secret: `stringData:\n  PASSWORD: password-of-${name}\n`,
    ServiceAccount: ''
  }
}

export function generate(shape: Shape): string {
  const names = Array.from({length: shape.objects / KINDS.length}, (_, index) => `${shape.prefix ?? 'app'}-${index}`)
  const documents = names.flatMap(name =>
    Object.entries(bodies(name, shape)).map(([kind, body]) => {
      const apiVersion = kind === 'Deployment' ? 'apps/v1' : 'v1'
      const rest = shape.partial ? '    patched: "true"\n' : `    app: ${name}\n${body}`
      return `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: ${name}\n  labels:\n${rest}`
    })
  )
  return documents.join('---\n')
}
