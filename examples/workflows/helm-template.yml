# Helm renders the chart, and kube-apply deploys it, with the chart's hooks in order.
# Needs the secret KUBECONFIG. For objects that helm install made, add adopt: true once.
name: Helm chart

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: production

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v5
      - uses: azure/setup-helm@v4
      - run: helm template shop ./chart --namespace shop --include-crds > "$RUNNER_TEMP/shop.yaml"
      - uses: OWNER/kube-apply@v1
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          namespace: shop
          manifests: ${{ runner.temp }}/shop.yaml
          release: shop
          prune: true
