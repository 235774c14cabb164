# Logs in to Azure Kubernetes Service by a federated credential, with no stored key.
# aks-set-context sets KUBECONFIG, which kube-apply reads as kubectl does.
name: Deploy to AKS

on:
  push:
    branches: [main]

permissions:
  contents: read
  id-token: write

concurrency:
  group: production

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v5
      - uses: azure/login@v2
        with:
          client-id: ${{ vars.AZURE_CLIENT_ID }}
          tenant-id: ${{ vars.AZURE_TENANT_ID }}
          subscription-id: ${{ vars.AZURE_SUBSCRIPTION_ID }}
      - uses: azure/use-kubelogin@v1
        with:
          kubelogin-version: v0.2.2
      - uses: azure/aks-set-context@v4
        with:
          resource-group: ${{ vars.AKS_RESOURCE_GROUP }}
          cluster-name: ${{ vars.AKS_CLUSTER }}
          use-kubelogin: 'true'
      - uses: OWNER/kube-apply@v1
        with:
          namespace: shop
          manifests: k8s/
