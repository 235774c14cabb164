# NOT YET RUN. The rollout cases with a real kubelet and real images, in place of the simulated one.
# __tests__/support/real-images.ts has busybox act out each pod's fate.
name: Rollouts on kind (not yet run)

on: workflow_dispatch

permissions:
  contents: read

concurrency:
  group: kind-${{ github.ref }}
  cancel-in-progress: true

jobs:
  rollout:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - uses: helm/kind-action@v1
      - name: Give LoadBalancer Services an address
        run: |
          go install sigs.k8s.io/cloud-provider-kind@latest
          kubectl label nodes --all node.kubernetes.io/exclude-from-external-load-balancers-
          cloud-provider-kind > "$RUNNER_TEMP/cloud-provider-kind.log" 2>&1 &
      - run: LAB_KUBECONFIG="$HOME/.kube/config" npm test -- --project cluster rollout
