# Logs in to Google Kubernetes Engine by Workload Identity Federation, with no stored key.
# get-gke-credentials sets KUBECONFIG, which kube-apply reads as kubectl does.
name: Deploy to GKE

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
      - uses: google-github-actions/auth@v3
        with:
          workload_identity_provider: ${{ vars.GCP_IDENTITY_PROVIDER }}
          service_account: ${{ vars.GCP_SERVICE_ACCOUNT }}
      - uses: google-github-actions/get-gke-credentials@v3
        with:
          cluster_name: ${{ vars.GKE_CLUSTER }}
          location: ${{ vars.GKE_LOCATION }}
      - uses: OWNER/kube-apply@v1
        with:
          namespace: shop
          manifests: k8s/
